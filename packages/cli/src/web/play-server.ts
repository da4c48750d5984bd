import type { Server } from "node:net";
import { createAdaptorServer } from "@hono/node-server";
import {
  announceServedMods,
  announceServedScenario,
  picturesOf,
  SERVED_MODS_PATH,
  SERVED_REPLAY,
  SERVED_SCENARIO,
  type ServedMod,
  type ServedScenario,
} from "@salient/runtime";
import { Hono } from "hono";
import { readSource } from "../disk.ts";
import { createSite } from "./site.ts";

export interface Served {
  /** The paths of mods, which are served as they are at each request. */
  readonly mods: readonly string[];
  /** A scenario, which is followed likewise. The mods then apply to it alone. */
  readonly scenario?: { readonly path: string; readonly ruleset?: string };
  /** The text of a replay. */
  readonly replay?: string;
  readonly app?: string;
}

export async function createPlayServer({ mods, scenario, replay, app }: Served): Promise<Server> {
  const announceMods = mods.length > 0 ? announceServedMods : (page: string): string => page;
  const site = await createSite(app, scenario ? announceServedScenario : announceMods);
  const server = new Hono();
  if (scenario) {
    const readFiles = followFiles([scenario.path, ...mods]);
    server.get(`/${SERVED_SCENARIO.path}`, async (context) =>
      context.json<ServedScenario>({ files: await readFiles(), ruleset: scenario.ruleset }),
    );
  } else if (mods.length > 0) {
    const readMods = followFiles(mods);
    server.get(`/${SERVED_MODS_PATH}`, async (context) => context.json(await readMods()));
  }
  if (replay) server.get(`/${SERVED_REPLAY.path}`, (context) => context.text(replay));
  return createAdaptorServer({ fetch: server.route("/", site).fetch });
}

function followFiles(paths: readonly string[]): () => Promise<ServedMod[]> {
  const files = new Map(
    paths.map((name): [string, ServedMod] => [name, { name, base64: "", isOn: true }]),
  );
  return async () => {
    for (const name of paths) {
      // Some editors remove a file for a moment as they save it. The last version stands meanwhile.
      const file = await readSource(name).catch(() => null);
      if (!file) continue;
      const base64 = file.content.toString("base64");
      files.set(name, { name, base64, pictures: await picturesOf(file), isOn: true });
    }
    return [...files.values()];
  };
}
