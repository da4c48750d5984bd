import { type BattleOrder, MAX_UNITS } from "@salient/ecs-core";
import { cell, rowId, wholeNumber } from "@salient/runtime/kit";
import * as z from "zod";
import { MAX_POINTS } from "./limits.ts";

const selection = {
  from: cell.describe("Picks your units on this tile.").optional(),
  units: z.array(z.int()).max(MAX_UNITS).readonly().describe("Picks your units by id.").optional(),
};
const errand = {
  ...selection,
  queue: z.boolean().describe("The units first finish the orders that they have.").optional(),
};
// Whether it is too low is for the rules to say, so that a scenario lists the order and plays on.
const count = wholeNumber(-MAX_POINTS, MAX_POINTS, "How many, from 1; 1 by default.").optional();

const NO_SELECTION = {
  path: ["from"],
  message: 'Say which units are meant, with "from" (a tile) or "units" (their ids).',
};

function picksUnits({ from, units }: { from?: unknown; units?: unknown }): boolean {
  return from !== undefined || units !== undefined;
}

export const orderSchema: z.ZodType<BattleOrder> = z.discriminatedUnion("order", [
  z
    .strictObject({ order: z.literal("move"), to: cell, ...errand })
    .refine(picksUnits, NO_SELECTION),
  z
    .strictObject({ order: z.literal("advance"), to: cell, ...errand })
    .refine(picksUnits, NO_SELECTION),
  z.strictObject({ order: z.literal("hold"), ...selection }).refine(picksUnits, NO_SELECTION),
  z
    .strictObject({ order: z.literal("attack"), at: cell, ...errand })
    .refine(picksUnits, NO_SELECTION),
  z.strictObject({ order: z.literal("build"), type: rowId, at: cell, ...errand }),
  z.strictObject({ order: z.literal("recruit"), type: rowId, at: cell, count }),
  z.strictObject({ order: z.literal("repeat"), type: rowId.optional(), at: cell, count }),
  z.strictObject({ order: z.literal("rally"), at: cell, to: cell.optional() }),
  z.strictObject({ order: z.literal("dismiss"), at: cell }),
  z.strictObject({ order: z.literal("strike"), at: cell }),
]);
