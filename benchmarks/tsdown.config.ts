import { defineConfig } from "tsdown";

// The game and the command run as bundles, so the benchmarks do too.
export default defineConfig({
  cwd: import.meta.dirname,
  entry: { bench: "src/main.ts" },
  platform: "node",
  target: "node20",
  fixedExtension: false,
  dts: false,
  logLevel: "warn",
  deps: { alwaysBundle: [/^@salient\//, "jsonc-parser"], onlyBundle: false },
  inputOptions: {
    resolve: { mainFields: ["module", "main"] },
    checks: { ineffectiveDynamicImport: false },
  },
});
