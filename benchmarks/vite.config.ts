import { defineConfig } from "vite";

// The command bundles the benchmarks. This builds what a clone adds to them.
export default defineConfig({
  logLevel: "warn",
  ssr: { noExternal: [/^@salient\//] },
  build: { ssr: "src/extras.ts", target: "node20" },
});
