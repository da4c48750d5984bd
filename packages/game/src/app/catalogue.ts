import type { Mode } from "@salient/ecs-core";
import { loadMode } from "../modes/registry.ts";
import type { Seat } from "../seat.ts";
import campaignArt from "./menu/art/campaign.avif";
import duelArt from "./menu/art/duel.avif";
import firefightArt from "./menu/art/firefight.avif";
import hexArt from "./menu/art/hex.avif";
import territoryArt from "./menu/art/territory.avif";
import type { ModeScreens } from "./mode-screens.ts";

/** A game as the menu offers it. */
export interface GameCard {
  /** The mode's id. */
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  /** A picture, twice as wide as high. The menu loads them all, so keep it to about 10 kB. */
  readonly art: string;
  /** For a quick match. Further players take the last of these. */
  readonly seats: readonly Seat[];
  /** The seats that a person may take; all of them by default. */
  readonly humanSeats?: readonly number[];
  loadScreens(): Promise<ModeScreens>;
}

/** A game with its code loaded. */
export interface Game {
  readonly card: GameCard;
  readonly mode: Mode;
  readonly screens: ModeScreens;
}

/** The games in the order of the menu, which features the first. */
export const CATALOGUE: readonly GameCard[] = [
  {
    id: "territory",
    title: "Territory",
    blurb:
      "Spread across a land that is new every time. Capture towns, raise towers, mass your armies and break the enemy headquarters.",
    art: territoryArt,
    seats: ["human", "easy"],
    loadScreens: async () => (await import("../modes/territory/screens/index.ts")).screens,
  },
  {
    id: "hex",
    title: "Hex Battle",
    blurb: "Two armies, one move at a time. Use the walls and strike first.",
    art: hexArt,
    seats: ["human", "normal"],
    loadScreens: async () => (await import("../modes/hex/screens/index.ts")).screens,
  },
  {
    id: "campaign",
    title: "Campaign",
    blurb: "Lead a growing party against the undead, across four lands.",
    art: campaignArt,
    seats: ["human", "normal"],
    humanSeats: [0],
    loadScreens: async () => (await import("../modes/campaign/screens/index.ts")).screens,
  },
  {
    id: "firefight",
    title: "Firefight",
    blurb: "Plan in secret. Then every shot flies at the same moment.",
    art: firefightArt,
    seats: ["human", "normal"],
    loadScreens: async () => (await import("../modes/firefight/screens/index.ts")).screens,
  },
  {
    id: "duel",
    title: "Creature Duel",
    blurb: "Run to charge your skill, grab the items, and line up the hit.",
    art: duelArt,
    seats: ["human", "normal"],
    loadScreens: async () => (await import("../modes/duel/screens/index.ts")).screens,
  },
];

export async function loadGame(id: string): Promise<Game> {
  const card = CATALOGUE.find((candidate) => candidate.id === id);
  if (!card) throw new Error(`There is no game called "${id}".`);
  const [mode, screens] = await Promise.all([loadMode(id), card.loadScreens()]);
  return { card, mode, screens };
}
