import type { Bot, BotLevel, ExtraLevel } from "@salient/ecs-core";
import type { TerritoryTypes } from "../types.ts";
import { createBot } from "./general.ts";
import { LEVELS } from "./profile.ts";

export const bots: Record<BotLevel, Bot<TerritoryTypes>> = {
  easy: createBot(LEVELS.easy),
  normal: createBot(LEVELS.normal),
  hard: createBot(LEVELS.hard),
};

export const extraLevels: readonly ExtraLevel<TerritoryTypes>[] = [
  { level: "tough", above: "normal", bot: createBot(LEVELS.tough) },
];
