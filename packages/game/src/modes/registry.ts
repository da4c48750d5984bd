import type { Mode } from "@salient/ecs-core";

/** Each game's rules and bots, loaded on demand. None of them needs a DOM. */
const LOADERS: Readonly<Record<string, () => Promise<Mode>>> = {
  territory: async () => (await import("./territory/mode.ts")).territoryMode,
  hex: async () => (await import("./hex/mode.ts")).hexMode,
  firefight: async () => (await import("./firefight/mode.ts")).firefight,
  duel: async () => (await import("./duel/mode.ts")).duelMode,
  campaign: async () => (await import("./campaign/mode.ts")).campaign,
};

/** The built-in games. */
export const MODE_IDS: readonly string[] = Object.keys(LOADERS);

export const DEFAULT_MODE_ID = "territory";

const registered = new Map<string, Mode>();

/** Lets mods, scenarios, saves and replays name a mode of your own. It replaces any with its id. */
export function registerMode(mode: Mode): void {
  if (MODE_IDS.includes(mode.id)) throw new Error(`The id "${mode.id}" is a built-in mode's.`);
  registered.set(mode.id, mode);
}

/** The built-in games, and then the registered ones. */
export function knownModeIds(): string[] {
  return [...MODE_IDS, ...registered.keys()];
}

export async function loadMode(id: string): Promise<Mode> {
  if (MODE_IDS.includes(id)) return LOADERS[id]();
  const mode = registered.get(id);
  if (mode) return mode;
  throw new Error(`There is no mode "${id}". The modes are ${knownModeIds().join(", ")}.`);
}
