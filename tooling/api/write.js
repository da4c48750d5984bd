// `npm run api [FOLDER]`: writes the reference of all that the libraries export, as a web site.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Application, Converter } from "typedoc";
import { ROOT } from "../workspace.js";

const out = process.argv[2]
  ? resolve(process.env.INIT_CWD ?? "", process.argv[2])
  : join(ROOT, "dist/api");

/** What each entry is imported as, by its file. */
const names = new Map([[join(ROOT, "packages/shell/vite/index.ts"), "@salient/game/vite"]]);
for (const library of ["ecs-core", "renderer", "game"]) {
  const folder = join(ROOT, "packages", library);
  const { name, exports } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  for (const [path, file] of Object.entries(exports))
    names.set(join(folder, file), name + path.slice(1));
}

const app = await Application.bootstrap({
  name: "Salient",
  entryPoints: [...names.keys()].map((file) => file.replaceAll("\\", "/")),
  tsconfig: join(ROOT, "tsconfig.json"),
  readme: "none",
  disableSources: true,
  excludeExternals: true,
  // `tsc` does that, with the project's own TypeScript.
  skipErrorChecking: true,
  logLevel: "Error",
});
app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, module) => {
  if (module.parent !== context.project) return;
  module.name = names.get(resolve(context.project.getSymbolIdFromReflection(module).fileName));
});
const project = await app.convert();
if (!project) process.exit(1);
await app.generateDocs(project, out);
console.error(`Wrote the reference to ${join(out, "index.html")}.`);
