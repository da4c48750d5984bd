import type { Mode } from "@salient/ecs-core";

/** Each game's rules and bots, loaded on demand. None of them needs a DOM. */
const LOADERS: Readonly<Record<string, () => Promise<Mode>>> = {
  territory: async () => (await import("./territory/mode.ts")).territoryMode,
  hex: async () => (await import("./hex/mode.ts")).hexMode,
  firefight: async () => (await import("./firefight/mode.ts")).firefight,
  duel: async () => (await import("./duel/mode.ts")).duelMode,
  campaign: async () => (await import("./campaign/mode.ts")).campaign,
};

export const MODE_IDS: readonly string[] = Object.keys(LOADERS);

export const DEFAULT_MODE_ID = "territory";

export async function loadMode(id: string): Promise<Mode> {
  if (!MODE_IDS.includes(id)) {
    throw new Error(`There is no mode "${id}". The modes are ${MODE_IDS.join(", ")}.`);
  }
  return LOADERS[id]();
}
