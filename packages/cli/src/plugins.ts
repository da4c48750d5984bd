// Games of the user's own. They are trusted code, and only the command line can name one.
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";
import { BOT_LEVELS, type Mode } from "@salient/ecs-core";
import { type GameRules, messageOf, registerGame } from "@salient/runtime";
// Importing the built-in games registers them.
import "@salient/game";
import { checkReadable } from "./disk.ts";
import { importDefault } from "./import-default.ts";
import { badInput } from "./output.ts";

export interface Plugin {
  readonly path: string;
  /** Its game's id. */
  readonly id: string;
}

/** Threads inherit what is kept under this key. */
const PLUGINS = "salient:plugins";

const MODE_MEMBERS = {
  id: "string",
  name: "string",
  turns: "string",
  defaultTables: "object",
  schemas: "object",
  createWorld: "function",
  activePlayers: "function",
  applyOrder: "function",
  systems: "object",
  describe: "function",
  standings: "function",
  bots: "object",
} satisfies Partial<Record<keyof Mode, string>>;

/** The plug-ins of this run of the command, on any of its threads. */
export function plugins(): readonly Plugin[] {
  return (getEnvironmentData(PLUGINS) as Plugin[] | undefined) ?? [];
}

/** Registers each file's game on this thread. A worker calls it with no argument. */
export async function loadPlugins(
  paths: readonly string[] = plugins().map(({ path }) => path),
): Promise<void> {
  const loaded: Plugin[] = [];
  for (const path of paths) {
    await checkReadable(path);
    try {
      const game = await gameOf(await importDefault(path));
      const twin = loaded.find(({ id }) => id === game.id);
      if (twin) throw new Error(`The id "${game.id}" is that of ${twin.path} already.`);
      registerGame(game);
      loaded.push({ path, id: game.id });
    } catch (error) {
      throw badInput(`Cannot load the plug-in ${path}. ${messageOf(error)}`);
    }
  }
  setEnvironmentData(PLUGINS, loaded);
}

async function gameOf(exported: unknown): Promise<GameRules> {
  if (typeof exported !== "object" || exported === null) {
    throw new Error("Its default export must be a mode, or a game with a loadMode function.");
  }
  const game = "loadMode" in exported ? (exported as GameRules) : undefined;
  const mode = game ? await game.loadMode() : (exported as Mode);
  const missing = missingMembers(mode);
  if (missing.length > 0) throw new Error(`Its mode lacks ${missing.join(", ")}.`);
  if (game && game.id !== mode.id) {
    throw new Error(`Its id is "${game.id}", but its mode's is "${mode.id}".`);
  }
  return { id: mode.id, loadMode: async () => mode, loadRoutes: game?.loadRoutes?.bind(game) };
}

function missingMembers(mode: Partial<Mode> | undefined): string[] {
  const missing = Object.entries(MODE_MEMBERS)
    .filter(([name, type]) => typeof mode?.[name as keyof Mode] !== type)
    .map(([name]) => name);
  if (missing.length > 0) return missing;
  const schemas = (["tables", "setup", "order"] as const).filter((key) => !mode?.schemas?.[key]);
  const bots = BOT_LEVELS.filter((level) => !mode?.bots?.[level]);
  return [...schemas.map((key) => `schemas.${key}`), ...bots.map((level) => `bots.${level}`)];
}
