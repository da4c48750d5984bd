import { chmodSync, cpSync, existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { defineConfig, type Plugin } from "vite";

const POOL = dirname(createRequire(import.meta.url).resolve("tinypool"));
/** The built sites that go beside the command, by the name of their folder there. */
const SITES = { game: "../game/dist", "plugin-host": "../game/host/dist" };

// The root package has no dependencies, so everything that the command needs goes in the bundle.
export default defineConfig({
  logLevel: "warn",
  plugins: [finishCommand()],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: "node20",
    license: { fileName: "licences.txt" },
    emitAssets: true,
    rolldownOptions: {
      input: {
        salient: "src/salient.ts",
        "sim-worker": "src/lab/sim-worker.ts",
        "bench-host": "src/bench/bench-host.ts",
        "bot-host": "src/bots/bot-host.ts",
        "server-jobs": "src/web/server-jobs.ts",
        // The pool starts its threads from this path beside itself.
        "entry/worker": join(POOL, "entry/worker.js"),
      },
      // Chunks find the workers and the game beside themselves.
      output: { chunkFileNames: "[name]-[hash].js" },
      checks: { ineffectiveDynamicImport: false },
    },
  },
});

/** Makes the command executable, and puts the built sites beside it. */
function finishCommand(): Plugin {
  return {
    name: "salient:finish-command",
    writeBundle({ dir = "" }) {
      chmodSync(join(dir, "salient.js"), 0o755);
      for (const [name, path] of Object.entries(SITES)) {
        const site = join(import.meta.dirname, path);
        if (existsSync(site)) cpSync(site, join(dir, name), { recursive: true });
      }
    },
  };
}
