import type { Mode } from "@salient/ecs-core";
import { playerToMove } from "@salient/runtime/kit";
import { bots } from "./bots/levels.ts";
import { checkPosition } from "./check-position.ts";
import { describe, standings } from "./describe.ts";
import { applyOrder } from "./rules/orders.ts";
import { systems } from "./rules/systems.ts";
import { createHexWorld, type HexTypes } from "./rules/world.ts";
import { orderSchema, setupSchema, tablesSchema } from "./schema.ts";
import defaultTables from "./tables.json" with { type: "json" };

export const hexMode: Mode<HexTypes> = {
  id: "hex",
  name: "Hex Battle",
  turns: "alternating",
  defaultTables,
  schemas: { tables: tablesSchema, setup: setupSchema, order: orderSchema },
  createWorld: createHexWorld,
  checkPosition,
  activePlayers: (world) => [playerToMove(world)],
  applyOrder,
  systems,
  describe,
  standings,
  bots,
};
