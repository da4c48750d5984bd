import type { GameCard } from "@salient/shell";
import { campaignGame } from "../modes/campaign/screens/card.ts";
import { duelGame } from "../modes/duel/screens/card.ts";
import { firefightGame } from "../modes/firefight/screens/card.ts";
import { hexGame } from "../modes/hex/screens/card.ts";
import { territoryGame } from "../modes/territory/screens/card.ts";

export { territoryCardFor } from "../modes/territory/screens/card.ts";
export { campaignGame, duelGame, firefightGame, hexGame, territoryGame };

/** The built-in games, in the order of the menu. */
export const GAMES: readonly GameCard[] = [
  territoryGame,
  hexGame,
  campaignGame,
  firefightGame,
  duelGame,
];
