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

/** In development, serves the files in `mods/` as they change. */
export function servedMods(): Plugin {
  return {
    name: "salient:served-mods",
    apply: "serve",
    transformIndexHtml: announceServedMods,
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
