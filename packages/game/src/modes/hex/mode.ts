import type { Mode } from "@salient/ecs-core";
import { playerToMove } from "../shared/turns.ts";
import { bots } from "./bots/levels.ts";
import { checkPosition } from "./check-position.ts";
import { describe, standings } from "./describe.ts";
import { applyOrder } from "./orders.ts";
import { orderSchema, setupSchema, tablesSchema } from "./schema.ts";
import { systems } from "./systems.ts";
import defaultTables from "./tables.json" with { type: "json" };
import { createHexWorld, type HexTypes } from "./world.ts";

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
