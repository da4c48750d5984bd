import type { Mode } from "@salient/ecs-core";
import { hardBot } from "./bots/hard.ts";
import { easyBot, normalBot } from "./bots/simple.ts";
import { describeFirefight, firefightStandings } from "./describe.ts";
import { checkPosition } from "./rules/check-position.ts";
import { applyOrder } from "./rules/orders.ts";
import { ROUND, withdraw } from "./rules/round.ts";
import { createFirefight } from "./rules/setup.ts";
import { type FirefightTypes, teamsInPlay } from "./rules/world.ts";
import { MAX_TEAMS, MIN_TEAMS, orderSchema, setupSchema, tablesSchema } from "./schema.ts";
import defaultTables from "./tables.json" with { type: "json" };

export const firefightMode: Mode<FirefightTypes> = {
  id: "firefight",
  name: "Firefight",
  turns: "simultaneous",
  defaultTables,
  schemas: { tables: tablesSchema, setup: setupSchema, order: orderSchema },
  createWorld: createFirefight,
  checkPosition,
  activePlayers: teamsInPlay,
  applyOrder,
  systems: ROUND,
  withdraw,
  describe: describeFirefight,
  standings: firefightStandings,
  setupFor: (players) =>
    players >= MIN_TEAMS && players <= MAX_TEAMS
      ? { teams: Array.from({ length: players }, () => ({})) }
      : undefined,
  bots: { easy: easyBot, normal: normalBot, hard: hardBot },
};
