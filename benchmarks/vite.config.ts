import { defineConfig } from "vite";

// The game and the command run as bundles, so the benchmarks do too.
export default defineConfig({
  logLevel: "warn",
  ssr: { noExternal: [/^@salient\//, "jsonc-parser"] },
  build: {
    ssr: true,
    target: "node20",
    rolldownOptions: {
      input: { bench: "src/main.ts" },
      output: { chunkFileNames: "[name]-[hash].js" },
      checks: { ineffectiveDynamicImport: false },
    },
  },
});
