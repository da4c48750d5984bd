import { dirname, resolve } from "node:path";
import type { Plugin } from "vite";

const WORKER_URL = /(?<=new Worker\(\s*)new URL\("(\.[^"]+)", import\.meta\.url\)/g;

/**
 * Builds each worker as one more entry of the page's own bundle. Vite would bundle it apart, and
 * players would download the rules twice.
 */
export function sharedWorkers(): Plugin {
  return {
    name: "salient:shared-workers",
    enforce: "pre",
    config: () => ({
      // Preloading uses the document, which a worker does not have.
      build: { modulePreload: false },
      // Workers are not scanned by default, and a dependency that is found late reloads the page.
      optimizeDeps: { entries: ["index.html", "src/**/worker.{js,ts}"] },
    }),
    transform: {
      filter: { code: "new Worker(" },
      handler(source, id) {
        if (this.environment.mode !== "build") return null;
        const code = source.replace(WORKER_URL, (_, path: string) => {
          const chunk = this.emitFile({ type: "chunk", id: resolve(dirname(id), path) });
          return `import.meta.ROLLUP_FILE_URL_${chunk}`;
        });
        return { code, map: null };
      },
    },
  };
}
