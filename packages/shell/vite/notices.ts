import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const FILE = "licences.txt";
const TYPEFACE = new URL("../src/ui/rajdhani-OFL.txt", import.meta.url);

/** Lists the licences of the bundled code, and the typeface's, for the Credits screen to link to. */
export function notices(): Plugin {
  return {
    name: "salient:notices",
    apply: "build",
    config: () => ({ build: { license: { fileName: FILE } } }),
    transformIndexHtml: () => [
      { tag: "link", attrs: { rel: "license", href: FILE }, injectTo: "head" },
    ],
    writeBundle({ dir = "" }) {
      const text = readFileSync(TYPEFACE, "utf8");
      appendFileSync(join(dir, FILE), `\n## Rajdhani (OFL-1.1)\n\n${text}`);
    },
  };
}
