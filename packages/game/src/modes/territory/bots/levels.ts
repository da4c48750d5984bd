import type { Bot, BotLevel } from "@salient/ecs-core";
import type { TerritoryTypes } from "../types.ts";
import { createBot } from "./general.ts";
import { PROFILES } from "./profile.ts";

export const bots: Record<BotLevel, Bot<TerritoryTypes>> = {
  easy: createBot(PROFILES.easy),
  normal: createBot(PROFILES.normal),
  hard: createBot(PROFILES.hard),
};
