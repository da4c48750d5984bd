import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { defineConfig } from "tsdown";

const pool = dirname(createRequire(import.meta.url).resolve("tinypool"));
const game = join(import.meta.dirname, "../game/dist");

// The root package has no dependencies, so everything that the command needs goes in the bundle.
export default defineConfig({
  cwd: import.meta.dirname,
  entry: {
    salient: "src/salient.ts",
    "sim-worker": "src/lab/sim-worker.ts",
    "server-jobs": "src/server/work/jobs.ts",
    // The pool starts its threads from this path beside itself.
    "entry/worker": join(pool, "entry/worker.js"),
  },
  platform: "node",
  target: "node20",
  fixedExtension: false,
  dts: false,
  report: false,
  deps: { alwaysBundle: [/./], onlyBundle: false },
  // jsonc-parser's `main` is a UMD file that no bundler can follow.
  inputOptions: { resolve: { mainFields: ["module", "main"] } },
  copy: existsSync(game) ? [{ from: game, rename: "game" }] : [],
});
