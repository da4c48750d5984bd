import type { Mode } from "@salient/ecs-core";
import { bots } from "./bots/levels.ts";
import { checkPosition } from "./check-position.ts";
import { describe, standings } from "./describe.ts";
import { applyOrder } from "./rules/orders.ts";
import { systems } from "./rules/systems.ts";
import { activePlayer, createDuelWorld, type DuelTypes } from "./rules/world.ts";
import { orderSchema, setupSchema, tablesSchema } from "./schema.ts";
import defaultTables from "./tables.json" with { type: "json" };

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
