// The `prepack` of each library: emits its modules and their declarations to `lib`.
import { rmSync } from "node:fs";
import { IS_CALLED_BY_PNPM, run } from "./workspace.js";

// npm would pack `workspace:*` as it stands, and ignore the exports under `publishConfig`.
if (!IS_CALLED_BY_PNPM) {
  console.error("Pack this with `pnpm pack`, or with `npm run pack:libraries` at the root.");
  process.exit(1);
}

rmSync("lib", { recursive: true, force: true });
run("tsc --project tsconfig.lib.json", process.cwd());
