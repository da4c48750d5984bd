import { appendFileSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Plugin } from "vite";

const LICENCE = createRequire(import.meta.url).resolve("@fontsource/rajdhani/LICENSE");

/** Vite lists the licences of bundled code alone, and the typeface's must travel with it too. */
export function typefaceLicence(fileName: string): Plugin {
  return {
    name: "salient:typeface-licence",
    writeBundle({ dir = "" }) {
      const text = readFileSync(LICENCE, "utf8");
      appendFileSync(join(dir, fileName), `\n## Rajdhani (OFL-1.1)\n\n${text}`);
    },
  };
}
