import { type BattleOrder, MAX_GOLD, MAX_UNITS } from "@salient/ecs-core";
import { cell, rowId, wholeNumber } from "@salient/runtime/kit";
import * as z from "zod";
import { MAX_MIX, MAX_POINTS } from "./limits.ts";

const selection = {
  from: cell.describe("Picks your units on this tile.").optional(),
  units: z.array(z.int()).max(MAX_UNITS).readonly().describe("Picks your units by id.").optional(),
};
const errand = {
  ...selection,
  queue: z.boolean().describe("The units first finish the orders that they have.").optional(),
};
const together = z.boolean().describe("The units walk at the pace of the slowest.").optional();
const walk = { to: cell, ...errand, together };
// Whether it is too low is for the rules to say, so that a scenario lists the order and plays on.
const count = wholeNumber(-MAX_POINTS, MAX_POINTS, "How many, from 1; 1 by default.").optional();

const mix = z
  .array(z.strictObject({ type: rowId, count }))
  .min(1)
  .max(MAX_MIX)
  .readonly()
  .describe("In place of a type: batches that are bought in turn.");
const reserve = wholeNumber(0, MAX_GOLD, "The gold that they leave unspent; 0 by default.");

const NO_SELECTION = {
  path: ["from"],
  message: 'Say which units are meant, with "from" (a tile) or "units" (their ids).',
};

function picksUnits({ from, units }: { from?: unknown; units?: unknown }): boolean {
  return from !== undefined || units !== undefined;
}

export const ORDERS = [
  z.strictObject({ order: z.literal("move"), ...walk }).refine(picksUnits, NO_SELECTION),
  z.strictObject({ order: z.literal("advance"), ...walk }).refine(picksUnits, NO_SELECTION),
  z.strictObject({ order: z.literal("hold"), ...selection }).refine(picksUnits, NO_SELECTION),
  z
    .strictObject({ order: z.literal("attack"), at: cell, ...errand, together })
    .refine(picksUnits, NO_SELECTION),
  z.strictObject({ order: z.literal("build"), type: rowId, at: cell, ...errand }),
  z
    .strictObject({
      order: z.literal("expand"),
      type: rowId,
      reserve: reserve.optional(),
      ...selection,
    })
    .refine(picksUnits, NO_SELECTION),
  z.strictObject({ order: z.literal("recruit"), type: rowId, at: cell, count }),
  z
    .strictObject({
      order: z.literal("repeat"),
      type: rowId.optional(),
      at: cell,
      count,
      mix: mix.optional(),
    })
    .refine((order) => !order.mix || (order.type ?? order.count) === undefined, {
      path: ["mix"],
      message: 'Give either a "mix", or a "type" and a "count".',
    }),
  z.strictObject({ order: z.literal("rally"), at: cell, to: cell.optional() }),
  z.strictObject({ order: z.literal("dismiss"), at: cell }),
  z.strictObject({ order: z.literal("strike"), at: cell }),
] as const;

export const orderSchema: z.ZodType<BattleOrder> = z.discriminatedUnion("order", ORDERS);

/** With a variant's own orders: the fields of each, by its name. */
export function orderSchemaWith(
  extra: Readonly<Record<string, z.ZodRawShape>>,
): z.ZodType<BattleOrder> {
  const added = Object.entries(extra).map(([name, fields]) =>
    z.strictObject({ order: z.literal(name), ...fields }),
  );
  return z.discriminatedUnion("order", [...ORDERS, ...added]) as z.ZodType<BattleOrder>;
}
