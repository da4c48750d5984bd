import type { Mode } from "@salient/ecs-core";
import { bots } from "./bots/levels.ts";
import { checkPosition } from "./check-position.ts";
import { describe, standings } from "./describe.ts";
import { applyOrder } from "./orders.ts";
import { orderSchema, setupSchema, tablesSchema } from "./schema.ts";
import { systems } from "./systems.ts";
import defaultTables from "./tables.json" with { type: "json" };
import { activePlayer, createDuelWorld, type DuelTypes } from "./world.ts";

export const duelMode: Mode<DuelTypes> = {
  id: "duel",
  name: "Creature Duel",
  turns: "alternating",
  defaultTables,
  schemas: { tables: tablesSchema, setup: setupSchema, order: orderSchema },
  createWorld: createDuelWorld,
  checkPosition,
  activePlayers: (world) => [activePlayer(world)],
  applyOrder,
  systems,
  describe,
  standings,
  bots,
};
