import type { Mode } from "@salient/ecs-core";
import { type GameRules, knownModeIds, loadMode, registerGame, type Seat } from "@salient/runtime";
import type { ModeScreens } from "./mode-screens.ts";
import type { ScreenEntry } from "./screen.ts";

/** A whole game: its rules, its place in the menu, and its screens. */
export interface GameCard extends GameRules {
  readonly title: string;
  /** Stands above the title when the menu features the game. */
  readonly tagline?: string;
  readonly blurb: string;
  /** A picture, twice as wide as high. The menu loads them all, so keep it to about 10 kB. */
  readonly art: string;
  /** For a quick match. Further players take the last of these. */
  readonly seats: readonly Seat[];
  /** The seats that a person may take; all of them by default. */
  readonly humanSeats?: readonly number[];
  /** The names of the mode's rule sets by id, in its order. The menu offers a match of each. */
  readonly rulesets?: Readonly<Record<string, string>>;
  /** The rule set that a quick match plays, and that the forms begin with. */
  readonly quickRuleset?: string;
  /** Further screens, such as a tutorial, by the first step of their address. */
  readonly pages?: Readonly<Record<string, ScreenEntry>>;
  loadScreens(): Promise<ModeScreens>;
  /**
   * Starts a module worker that calls `runWorker` with the mode. Bots and the lab run there.
   * Without it they run on the page's own thread, which stands still while a bot thinks.
   */
  startWorker?(): Worker;
}

/** A game with its code loaded. */
export interface Game {
  readonly card: GameCard;
  readonly mode: Mode;
  readonly screens: ModeScreens;
}

let cards: readonly GameCard[] = [];

export function setCatalogue(games: readonly GameCard[]): void {
  cards = games;
  for (const game of games) if (!knownModeIds().includes(game.id)) registerGame(game);
}

/** The app's games, in the order of the menu. */
export function catalogue(): readonly GameCard[] {
  return cards;
}

export function cardOf(id: string): GameCard {
  const card = cards.find((candidate) => candidate.id === id);
  if (!card) throw new Error(`There is no game called "${id}".`);
  return card;
}

export async function loadGame(id: string): Promise<Game> {
  const card = cardOf(id);
  const [mode, screens] = await Promise.all([loadMode(id), card.loadScreens()]);
  return { card, mode, screens };
}
