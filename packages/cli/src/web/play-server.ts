import { readFile } from "node:fs/promises";
import type { Server } from "node:net";
import { join } from "node:path";
import { createAdaptorServer } from "@hono/node-server";
import { announceServedMods, SERVED_MODS_PATH, type ServedMod } from "@salient/runtime";
import { Hono } from "hono";
import { readSource } from "../disk.ts";
import { GAME_FOLDER, gameFiles } from "./game-files.ts";

/** Serves the game, and the mod files as they are at each request. */
export async function createPlayServer(paths: readonly string[]): Promise<Server> {
  const game = gameFiles();
  const app = new Hono();
  if (paths.length > 0) {
    const page = announceServedMods(await readFile(join(GAME_FOLDER, "index.html"), "utf8"));
    const readMods = followFiles(paths);
    app.on("GET", ["/", "/index.html"], (context) => context.html(page));
    app.get(`/${SERVED_MODS_PATH}`, async (context) => context.json(await readMods()));
  }
  return createAdaptorServer({ fetch: app.use(game).fetch });
}

function followFiles(paths: readonly string[]): () => Promise<ServedMod[]> {
  const contents = new Map(paths.map((path) => [path, ""]));
  return async () => {
    for (const path of paths) {
      // Some editors remove a file for a moment as they save it. The last version stands meanwhile.
      const file = await readSource(path).catch(() => null);
      if (file) contents.set(path, file.content.toString("base64"));
    }
    return [...contents].map(([name, base64]) => ({ name, base64, isOn: true }));
  };
}
