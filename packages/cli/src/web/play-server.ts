import { readFile } from "node:fs/promises";
import type { Server } from "node:net";
import { join } from "node:path";
import { createAdaptorServer } from "@hono/node-server";
import { SERVED_MODS_PATH, type ServedMods } from "@salient/game";
import { Hono } from "hono";
import { readSource } from "../disk.ts";
import { GAME_FOLDER, gameFiles } from "./game-files.ts";

/** Serves the game, and adds the mod files, as they are at each request, to its examples. */
export async function createPlayServer(paths: readonly string[]): Promise<Server> {
  const game = gameFiles();
  const shipped: ServedMods = JSON.parse(
    await readFile(join(GAME_FOLDER, SERVED_MODS_PATH), "utf8"),
  );
  const examples = shipped.files.filter(({ name }) => !paths.includes(name));
  const contents = new Map(paths.map((path) => [path, ""]));

  async function currentMods(): Promise<ServedMods> {
    for (const path of paths) {
      // Some editors remove a file for a moment as they save it. The last version stands meanwhile.
      const file = await readSource(path).catch(() => null);
      if (file) contents.set(path, file.content.toString("base64"));
    }
    const given = [...contents].map(([name, base64]) => ({ name, base64, isOn: true }));
    return { isLive: paths.length > 0, files: [...given, ...examples] };
  }

  const app = new Hono()
    .get(`/${SERVED_MODS_PATH}`, async (context) => context.json(await currentMods()))
    .use(game);
  return createAdaptorServer({ fetch: app.fetch });
}
