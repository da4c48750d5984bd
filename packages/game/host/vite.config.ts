import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { salient } from "../../shell/vite/index.ts";
import { SHARED_LIBRARIES } from "../../shell/vite/shared-libraries.ts";

export default defineConfig({
  base: "./",
  publicDir: "../public",
  // A kept copy of the page would go on naming plug-ins that the command no longer serves.
  plugins: [salient({ offline: false }), sharedLibraries()],
  build: { target: ["chrome111", "firefox121", "safari16.4"] },
});

/** Builds each library that plug-ins share with the page whole, and lists them in `libraries.json`. */
function sharedLibraries(): Plugin {
  const chunks = new Map<string, string>();
  return {
    name: "salient:shared-libraries",
    buildStart() {
      const importer = join(import.meta.dirname, "main.ts");
      for (const id of SHARED_LIBRARIES) {
        chunks.set(id, this.emitFile({ type: "chunk", id, importer, preserveSignature: "strict" }));
      }
    },
    generateBundle() {
      const files = Object.fromEntries(
        [...chunks].map(([id, chunk]) => [id, this.getFileName(chunk)]),
      );
      this.emitFile({ type: "asset", fileName: "libraries.json", source: JSON.stringify(files) });
    },
  };
}
