// Yardsticks for the three levels. Each is the same general, held to one way of playing.
import type { Bot } from "@salient/ecs-core";
import type { TerritoryTypes } from "../../types.ts";
import { createBot } from "../general.ts";
import { bots } from "../levels.ts";
import { PROFILES } from "../profile.ts";
import scripted from "./scripted.json" with { type: "json" };

/** Unless it says otherwise, a scripted player is as attentive as `hard`, but does not look ahead. */
const BASE = { ...PROFILES.hard, lookAhead: null, fortifies: false };

export const players: Record<string, Bot<TerritoryTypes>> = {
  ...bots,
  ...Object.fromEntries(
    Object.entries(scripted).map(([name, habits]) => [name, createBot({ ...BASE, ...habits })]),
  ),
};
