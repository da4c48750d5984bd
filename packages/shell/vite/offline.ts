import { createHash } from "node:crypto";
import { existsSync, readdirSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Plugin, transformWithOxc } from "vite";

const WORKER = fileURLToPath(new URL("../src/offline/service-worker.ts", import.meta.url));

/** Adds `sw.js`, a service worker that lists every file of the build. */
export function offline(): Plugin {
  return {
    name: "salient:offline",
    apply: "build",
    enforce: "post",
    transformIndexHtml: () => [
      { tag: "meta", attrs: { name: "salient-offline", content: "sw.js" }, injectTo: "head" },
    ],
    async generateBundle(_, bundle) {
      const built = Object.keys(bundle).filter((file) => /^assets\/.*(?<!\.map)$/.test(file));
      const files = [...built, ...publicFiles(this.environment.config.publicDir)].sort();
      // The names of built files hold a hash of their contents.
      const version = createHash("sha256").update(files.join()).digest("hex").slice(0, 12);
      const { code } = await transformWithOxc(await readFile(WORKER, "utf8"), WORKER);
      const script = code.replace(/^export \{\};$/m, "");
      const source = `const BUILD = ${JSON.stringify({ version, files })};\n${script}`;
      this.emitFile({ type: "asset", fileName: "sw.js", source });
    },
  };
}

function publicFiles(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(join(folder, file)).isFile())
    .map((file) => file.replaceAll("\\", "/"));
}
