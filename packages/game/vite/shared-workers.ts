import type { Plugin } from "vite";

const SUFFIX = "?worker&url";

/**
 * Builds a worker that is imported with `?worker&url` as one more entry of the page's own bundle.
 * Vite would bundle it apart, and players would download the rules twice.
 */
export function sharedWorkers(): Plugin {
  return {
    name: "salient:shared-workers",
    apply: "build",
    enforce: "pre",
    // Preloading uses the document, which a worker does not have.
    config: () => ({ build: { modulePreload: false } }),
    load(id) {
      if (!id.endsWith(SUFFIX)) return null;
      const chunk = this.emitFile({ type: "chunk", id: id.slice(0, -SUFFIX.length) });
      return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
    },
  };
}
