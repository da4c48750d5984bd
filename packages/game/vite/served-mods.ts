import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import {
  announceServedMods,
  SERVED_MODS_PATH,
  type ServedMod,
} from "../../runtime/src/files/served-mods.ts";

const FOLDER = fileURLToPath(new URL("../../../mods", import.meta.url));
const EXAMPLES = "virtual:example-mods";

/** Builds the files in `mods/` in as examples. In development it serves them as they change, too. */
export function servedMods(): Plugin {
  return {
    name: "salient:served-mods",
    resolveId: (id) => (id === EXAMPLES ? `\0${id}` : null),
    load: (id) => (id === `\0${EXAMPLES}` ? `export default ${listMods()};` : null),
    transformIndexHtml: (html, { server }) => (server ? announceServedMods(html) : html),
    configureServer(server) {
      server.middlewares.use(`/${SERVED_MODS_PATH}`, (_request, response) => {
        response.setHeader("Content-Type", "application/json").end(listMods());
      });
    },
  };
}

function listMods(): string {
  const files = readdirSync(FOLDER, { withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && /^[^.].*\.jsonc?$/i.test(entry.name))
    .map(
      ({ name }): ServedMod => ({
        name: `mods/${name}`,
        base64: readFileSync(join(FOLDER, name), "base64"),
        isOn: false,
      }),
    );
  return JSON.stringify(files);
}
