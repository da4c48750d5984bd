// The libraries' tarballs in a fresh Vite project, whose files are the named blocks of docs/engine.md.
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { test as browserTest, readPixels } from "../browser/testing/harness.ts";
import { serve } from "../browser/testing/serve.ts";
import { QUICK } from "../browser/testing/shell.ts";
import { createFolder, ROOT, run } from "./testing/scratch.ts";

const LIBRARIES = ["ecs-core", "renderer", "game"];
const PAGE = readFileSync(join(ROOT, "docs/engine.md"), "utf8");
const BLOCKS = Object.fromEntries(
  Array.from(PAGE.matchAll(/^```\w+ (\S+)\n(.*?)^```/gms), ([, name, text]) => [name, text]),
);
const FILES = {
  ...BLOCKS,
  "package.json": '{ "type": "module" }',
  "index.html": `<!doctype html><link rel="icon" href="data:,">${PAGE.match(/<div.*div>/)}
    <script type="module" src="board.ts"></script>`,
  "tsconfig.json": JSON.stringify({
    compilerOptions: {
      strict: true,
      target: "ES2023",
      module: "NodeNext",
      allowImportingTsExtensions: true,
      noEmit: true,
      skipLibCheck: true,
    },
  }),
};

const project = createFolder();
const folderOf = (library) => join(project, "node_modules/@salient", library);
const manifestOf = (library) => JSON.parse(readFileSync(join(folderOf(library), "package.json")));
const node = (...args) => run(project, process.execPath, ...args);
const tool = (path, ...args) => node(join(ROOT, "node_modules", path), ...args);

beforeAll(() => {
  run(ROOT, "npm", "run", "pack:libraries", "--", project);
  for (const library of LIBRARIES) install(library);
  link(project, "zod", "game");
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(project, name), text);
});

/** Unpacks a library with what it declares and no more, taken from the workspace for want of a registry. */
function install(library) {
  const tarball = readdirSync(project).find((file) => file.startsWith(`salient-${library}-`));
  mkdirSync(folderOf(library), { recursive: true });
  run(project, "tar", "-xzf", tarball, "--strip-components=1", "-C", folderOf(library));
  for (const name of Object.keys(manifestOf(library).dependencies)) {
    if (!name.startsWith("@salient/")) link(folderOf(library), name, library);
  }
}

function link(folder, name, library) {
  const path = join(folder, "node_modules", name);
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(
    realpathSync(join(ROOT, "packages", library, "node_modules", name)),
    path,
    "junction",
  );
}

test.each(LIBRARIES)(
  "%s has a licence, all its entries with their source maps, and nothing of the workspace",
  (library) => {
    const manifest = manifestOf(library);
    for (const { types, default: code } of Object.values(manifest.exports)) {
      const read = (file) => readFileSync(join(folderOf(library), file), "utf8");
      expect(read(types)).toContain("export");
      expect(JSON.parse(read(`${code}.map`)).sourcesContent[0]).toContain("export");
    }
    expect(JSON.stringify(manifest)).not.toContain("workspace:");
    expect(readdirSync(folderOf(library))).toContain("LICENSE");
    const files = readdirSync(join(folderOf(library), "lib"), { recursive: true });
    expect(files.filter((file) => /\.test\.|testing/.test(file))).toEqual([]);
  },
);

test("the game library declares whatever the packages inside it depend on", () => {
  const { dependencies, peerDependencies } = manifestOf("game");
  const declared = [...Object.keys({ ...dependencies, ...peerDependencies }), "@salient/runtime"];
  for (const inner of ["runtime", "shell"]) {
    const manifest = JSON.parse(readFileSync(join(ROOT, "packages", inner, "package.json")));
    expect(declared).toEqual(expect.arrayContaining(Object.keys(manifest.dependencies)));
  }
});

test("plain Node loads all five games", () => {
  const code = `import { loadMode, MODE_IDS } from "@salient/game";
    for (const id of MODE_IDS) console.log((await loadMode(id)).id);`;
  const ids = node("--input-type=module", "--eval", code).trim().split("\n");
  expect(ids).toEqual(["territory", "hex", "firefight", "duel", "campaign"]);
});

test("the page's code is under 250 lines, and the declarations check it", () => {
  const code = Object.entries(BLOCKS).filter(([name]) => name.endsWith(".ts"));
  expect(code.flatMap(([, text]) => text.trimEnd().split("\n")).length).toBeLessThan(250);
  // Each line fails to compile only if the library's types came through, rather than `any`.
  const wrong = `import { createRandom } from "@salient/ecs-core";
    import { loadMode } from "@salient/game";
    import { hexLayout } from "@salient/renderer";
    // @ts-expect-error
    createRandom("seed");
    // @ts-expect-error
    (await loadMode("hex")).nothing;
    // @ts-expect-error
    hexLayout(1, 1, 1).nothing;`;
  writeFileSync(join(project, "wrong.ts"), wrong);
  expect(tool("typescript/bin/tsc")).toBe("");
});

test.each(["tour", "duel"])("the %s prints what the page shows", (name) => {
  expect(tool("tsx/dist/cli.mjs", `${name}.ts`)).toBe(BLOCKS[`${name}.txt`]);
});

browserTest("Vite builds the board, and a click plays a turn", async ({ open }) => {
  tool("vite/bin/vite.js", "build", "--base", "./");
  const server = await serve(join(project, "dist"));
  onTestFinished(() => server.close());
  const page = await open(server.url, QUICK);
  await expect.poll(() => page.title()).toMatch(/^Turn 0/);

  const findBlue = async () => findColour(await readPixels(page), [0x3d, 0x9b, 0xff]);
  await expect.poll(findBlue).toBeDefined();
  const { x, y } = await findBlue();
  await page.mouse.click(x, y);
  await expect.poll(() => page.title()).toMatch(/^Turn 2/);
});

function findColour({ width, height, at }, colour) {
  for (let y = 0; y < height; y += 10) {
    for (let x = 0; x < width; x += 10) {
      if (at({ x, y }).every((value, channel) => Math.abs(value - colour[channel]) < 8))
        return { x, y };
    }
  }
  return undefined;
}
