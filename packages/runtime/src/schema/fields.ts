// The kinds of value that tables, set-ups and orders are made of, shared by every mode.
import type { Problem } from "@salient/ecs-core";
import * as z from "zod";

/** Tables hold hit points and damage as decimals; simulations count them in whole thousandths. */
export const THOUSANDTHS = 1000;

export const MAX_ROWS = 200;
const MAX_TEXT = 60;
const MAX_DESCRIPTION = 300;
const MAX_COORDINATE = 1_000_000;

/** Names a row of a table. Readers forgive letter case and stray spaces where they see this mark. */
export const rowId = z.string().min(1).max(MAX_TEXT).meta({ format: "row-id" });

/** The id of a row of one table, or one of `others`. The table editor offers them to choose from. */
export function rowIdIn(table: string, ...others: readonly string[]): typeof rowId {
  return rowId.meta({ format: "row-id", refersTo: { table, others } });
}

export const displayName = z.string().min(1).max(MAX_TEXT).describe("The name that players see.");

export const rowDescription = z
  .string()
  .min(1)
  .max(MAX_DESCRIPTION)
  .describe("A sentence about it, for the cards and the help.");

export function wholeNumber(min: number, max: number, description: string): z.ZodInt {
  return z.int().min(min).max(max).describe(description);
}

/** A figure with up to three decimals. */
export function decimal(min: number, max: number, description: string): z.ZodNumber {
  return z
    .number()
    .min(min)
    .max(max)
    .refine((value) => toThousandths(value) / THOUSANDTHS === value, "Use at most three decimals.")
    .describe(description);
}

export function toThousandths(figure: number): number {
  return Math.round(figure * THOUSANDTHS);
}

const coordinate = z.int().min(-MAX_COORDINATE).max(MAX_COORDINATE);

/** Whether it lies on the map is for the rules to say. */
export const cell = z
  .tuple([coordinate, coordinate])
  .readonly()
  .describe("[x, y] from the top left.");

export function table<Row extends z.ZodType>(
  row: Row,
  description: string,
  id: typeof rowId = rowId,
): z.ZodRecord<typeof rowId, Row> {
  return z
    .record(id, row)
    .refine((rows) => Object.keys(rows).length <= MAX_ROWS, `A table has at most ${MAX_ROWS} rows.`)
    .describe(description);
}

/** Adds the checks that concern several figures at once. */
export function withChecks<Schema extends z.ZodType>(
  schema: Schema,
  problemsOf: (value: z.output<Schema>) => readonly Problem[],
): Schema {
  return schema.superRefine((value, context) => {
    for (const { path, message } of problemsOf(value))
      context.addIssue({ code: "custom", path: [...path], message });
  });
}
