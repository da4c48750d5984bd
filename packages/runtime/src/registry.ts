import type { Mode } from "@salient/ecs-core";
import type { GameRoute } from "./online/game-routes.ts";

/** The part of a game that needs no DOM. Its code loads on demand. */
export interface GameRules {
  /** The mode's id. */
  readonly id: string;
  /** Marks the game that a mod or scenario is for when it names none. Otherwise it is the first. */
  readonly isDefault?: boolean;
  loadMode(): Promise<Mode>;
  /** Calls in the game's own words, which the match server offers under `/api/ID`. */
  loadRoutes?(): Promise<readonly GameRoute[]>;
}

const builtIn = new Map<string, GameRules>();
const registered = new Map<string, GameRules>();
const loaded = new Map<string, Mode>();

/** Lists the games that the program comes with. No game that is registered later replaces one. */
export function registerBuiltInGames(games: readonly GameRules[]): void {
  for (const game of games) builtIn.set(game.id, game);
}

/** Lets files, commands and the server name a game of your own. It replaces any with its id. */
export function registerGame(game: GameRules): void {
  if (builtIn.has(game.id)) throw new Error(`The id "${game.id}" is a built-in mode's.`);
  registered.set(game.id, game);
  loaded.delete(game.id);
}

/** Lets mods, scenarios, saves and replays name a mode of your own. It replaces any with its id. */
export function registerMode(mode: Mode): void {
  registerGame({ id: mode.id, loadMode: async () => mode });
  loaded.set(mode.id, mode);
}

/** The built-in games, and then the registered ones. */
export function knownGames(): GameRules[] {
  return [...new Map([...builtIn, ...registered]).values()];
}

export function isBuiltIn(id: string): boolean {
  return builtIn.has(id);
}

export function knownModeIds(): string[] {
  return knownGames().map(({ id }) => id);
}

/** The mode that a file or command is for when it names none. `otherwise` serves if no game is known. */
export function defaultModeId(otherwise?: string): string {
  const games = knownGames();
  const game = games.find(({ isDefault }) => isDefault) ?? games.at(0);
  const id = game?.id ?? otherwise;
  if (id === undefined) throw new Error("No game has been registered.");
  return id;
}

export async function loadMode(id: string): Promise<Mode> {
  const game = registered.get(id) ?? builtIn.get(id);
  if (!game)
    throw new Error(`There is no mode "${id}". The modes are ${knownModeIds().join(", ")}.`);
  const mode = await game.loadMode();
  loaded.set(id, mode);
  return mode;
}

/** For code that cannot wait: the mode, if it has been loaded. */
export function loadedMode(id: string): Mode | undefined {
  return loaded.get(id);
}
