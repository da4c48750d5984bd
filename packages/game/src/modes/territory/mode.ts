import {
  airStrikes,
  capture,
  combat,
  conceal,
  concealEvents,
  eliminate,
  hasFog,
  income,
  type Mode,
  movement,
  playersStillIn,
  production,
  takeOrder,
  teamOf,
} from "@salient/ecs-core";
import { arena } from "./arena.ts";
import { bots, extraLevels } from "./bots/levels.ts";
import { checkPosition } from "./check-position.ts";
import { describe, standings } from "./describe.ts";
import { ledger } from "./ledger.ts";
import { directed } from "./missions/directed-bot.ts";
import { victory } from "./missions/ending.ts";
import { concealMission } from "./missions/report.ts";
import { triggers } from "./missions/triggers.ts";
import { createTerritoryWorld } from "./opening/create-world.ts";
import { generatedTiles } from "./opening/generated-map.ts";
import { rulesets } from "./rulesets/index.ts";
import { PLAYER_COUNTS } from "./schema/limits.ts";
import { orderSchema } from "./schema/order.ts";
import { setupSchema } from "./schema/setup.ts";
import { tablesSchema } from "./schema/tables.ts";
import { warnings } from "./schema/warnings.ts";
import defaultTables from "./tables.json" with { type: "json" };
import type { TerritoryTypes } from "./types.ts";

/** The steps of a turn after the orders, by the names that a variant places its own among. */
export const SYSTEMS = {
  airStrikes,
  movement,
  combat,
  capture,
  production,
  income,
  triggers,
  victory,
};

export const territoryMode: Mode<TerritoryTypes> = {
  id: "territory",
  name: "Territory",
  turns: "simultaneous",
  defaultTables,
  rulesets,
  schemas: { tables: tablesSchema, setup: setupSchema, order: orderSchema },
  warnings,
  createWorld: createTerritoryWorld,
  generatedTiles,
  checkPosition,
  activePlayers: playersStillIn,
  applyOrder: takeOrder,
  systems: Object.values(SYSTEMS),
  withdraw: eliminate,
  teamOf,
  conceal(world, player) {
    concealMission(world, player);
    conceal(world, player);
  },
  concealEvents,
  hasFog,
  describe,
  standings,
  ledger,
  arena,
  setupFor: (players) =>
    PLAYER_COUNTS.includes(players)
      ? { players: Array.from({ length: players }, () => ({})) }
      : undefined,
  bots: { easy: directed(bots.easy), normal: directed(bots.normal), hard: directed(bots.hard) },
  extraLevels: extraLevels.map((extra) => ({ ...extra, bot: directed(extra.bot) })),
};
