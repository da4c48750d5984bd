import type { GameRules } from "@salient/runtime/kit";
import { campaignRules } from "./modes/campaign/game.ts";
import { duelRules } from "./modes/duel/game.ts";
import { firefightRules } from "./modes/firefight/game.ts";
import { hexRules } from "./modes/hex/game.ts";
import { territoryRules } from "./modes/territory/game.ts";

export const BUILT_IN_RULES: readonly GameRules[] = [
  territoryRules,
  hexRules,
  firefightRules,
  duelRules,
  campaignRules,
];

/** The built-in games. */
export const MODE_IDS: readonly string[] = BUILT_IN_RULES.map(({ id }) => id);
