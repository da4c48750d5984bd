// Lints a made-up tree with the project's own configuration, to show that each guard fires.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { findCycles } from "../tooling/folder-cycles.js";

const ROOT = join(import.meta.dirname, "..");
const BIOME = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");

const CORE = "ecs-core/src/battlefield/systems";
const ENGINE = "ecs-core/src/world";
const RULES = "game/src/modes/hex";
const BOTS = "game/src/modes/territory/bots";
const FILES = "runtime/src/files";
const SCREENS = "game/src/modes/hex/screens";
const BOARD = "game/src/modes/territory/board";
const APP = "shell/src";
const SERVER = "server/src";
const RENDERER = "renderer/src";
const CLI = "cli/src";

const using = (expression) => `export const use = (x: number) => [x, ${expression}];`;
const importing = (source) => `export * from "${source}";`;

const UNSTEADY = [
  ...["sin", "cos", "tan", "atan2", "exp", "log", "log2", "pow", "hypot", "cbrt", "random"].map(
    (name) => using(`Math.${name}(x)`),
  ),
  ...["x ** 2", "Date.now()", "new Date()", "performance.now()"].map(using),
  ...["[x].map(Math.sin)", "String(x).localeCompare(String(x))", "crypto.randomUUID()"].map(using),
  "export const { sin } = Math;",
  "export function square(of: { x: number }) { of.x **= 2; }",
];

const CASES = [
  ...[CORE, RULES, BOTS].flatMap((folder) => UNSTEADY.map((code) => [folder, code, "plugin"])),
  ...[SCREENS, BOARD, APP, RENDERER].map((folder) => [folder, using("Math.sin(Date.now() ** 2)")]),
  [CORE, using("Math.sqrt(x), Math.imul(x, x), Math.floor(Math.PI)")],

  [CORE, importing("@salient/renderer"), "noRestrictedImports"],
  [CORE, importing("@salient/game"), "noRestrictedImports"],
  [CORE, importing("../../../game/src/index.ts"), "noRestrictedImports"],
  [RENDERER, importing("@salient/game"), "noRestrictedImports"],
  [APP, importing("../../../cli/src/disk.ts"), "noRestrictedImports"],
  [CLI, importing("../../runtime/src/seat.ts"), "noRestrictedImports"],
  [RULES, importing("@salient/renderer"), "noRestrictedImports"],
  [RULES, importing("./screens/index.ts"), "noRestrictedImports"],
  [FILES, importing("@salient/shell"), "noRestrictedImports"],
  [FILES, importing("preact"), "noRestrictedImports"],
  [ENGINE, importing("../battlefield/battlefield.ts"), "noRestrictedImports"],
  [ENGINE, importing("@salient/game"), "noRestrictedImports"],
  [FILES, importing("@salient/game"), "noRestrictedImports"],
  [APP, importing("@salient/game/kit"), "noRestrictedImports"],
  [SERVER, importing("@salient/game"), "noRestrictedImports"],
  [CLI, importing("@salient/shell"), "noRestrictedImports"],
  [RULES, importing("@salient/runtime"), "noRestrictedImports"],
  [RULES, importing("../duel/mode.ts"), "noRestrictedImports"],
  [SCREENS, importing("@salient/runtime"), "noRestrictedImports"],
  [SCREENS, importing("../../territory/board/index.ts"), "noRestrictedImports"],
  [RULES, importing("@salient/runtime/kit")],
  [SCREENS, importing("@salient/shell/board")],
  [SCREENS, importing("@salient/renderer")],
  [RENDERER, importing("@salient/ecs-core")],

  ...[CORE, RULES, FILES].flatMap((folder) => [
    [folder, importing("node:fs"), "noNodejsModules"],
    [folder, using("document.title"), "noRestrictedGlobals"],
    [folder, using("process.env"), "noRestrictedGlobals"],
  ]),
  [APP, using("document.title")],
  [CLI, importing("node:fs")],
].map(([folder, code, rule], index) => ({ folder, code, rule, file: `case-${index}.ts` }));

const tree = mkdtempSync(join(tmpdir(), "salient-lint-"));
afterAll(() => rmSync(tree, { recursive: true, force: true }));

let diagnostics;
beforeAll(() => {
  for (const file of ["biome.json", ".gitignore", "tooling/determinism.grit"]) {
    cpSync(join(ROOT, file), join(tree, file));
  }
  for (const { folder, file, code } of CASES) {
    const path = join(tree, "packages", folder, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, code);
  }
  const flags = ["--reporter=json", "--max-diagnostics=none", "--diagnostic-level=error"];
  const { stdout } = spawnSync(process.execPath, [BIOME, "lint", ...flags], { cwd: tree });
  ({ diagnostics } = JSON.parse(stdout));
}, 120_000);

const brokenRules = (file) =>
  diagnostics
    .filter(({ location }) => location.path.endsWith(file))
    .map(({ category }) => category.split("/").at(-1));

test.each(CASES.filter(({ rule }) => rule))("$folder may not $code", ({ file, rule }) => {
  expect(brokenRules(file)).toEqual([rule]);
});

test.each(CASES.filter(({ rule }) => !rule))("$folder may $code", ({ file }) => {
  expect(brokenRules(file)).toEqual([]);
});

test.each([
  ["folders that import each other", 1, { "a/x": "../b/x", "b/y": "../a/y" }],
  ["a circle through a loose file", 1, { "a/x": "../z", z: "./b/x", "b/y": "../a/y" }],
  ["a circle deeper down", 1, { "c/a/x": "../b/x", "c/b/y": "../a/y" }],
  ["a folder between two loose files", 0, { top: "./a/x", "a/x": "../base" }],
  ["a test that imports upwards", 0, { "a/x": "../b/x", "b/y.test": "../a/y" }],
])("%s: %i cycles", (_, count, imports) => {
  const root = mkdtempSync(join(tree, "cycles-"));
  for (const [file, source] of Object.entries(imports)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, `${file}.ts`), importing(`${source}.ts`));
  }
  expect(findCycles(root)).toHaveLength(count);
});

const PACKAGES = readdirSync(join(ROOT, "packages"));

test.each(PACKAGES)("no folders of %s import each other", (name) => {
  expect(findCycles(join(ROOT, "packages", name, "src"))).toEqual([]);
});
