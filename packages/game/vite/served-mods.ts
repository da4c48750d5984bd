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
    .map(({ name }): ServedMod => {
      const bytes = readFileSync(join(FOLDER, name));
      const pictures = picturesMentionedIn(bytes);
      return { name: `mods/${name}`, base64: bytes.toString("base64"), pictures, isOn: false };
    });
  return JSON.stringify(files);
}

function picturesMentionedIn(mod: Buffer): Record<string, string> {
  const paths = readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /\.(png|webp)$/i.test(path) && mod.includes(path));
  return Object.fromEntries(
    paths.map((path) => [path, readFileSync(join(FOLDER, path), "base64")]),
  );
}
