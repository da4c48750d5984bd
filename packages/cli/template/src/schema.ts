import { cell, wholeNumber } from "@salient/game/kit";
import * as z from "zod";

export const MIN_SIZE = 4;
export const MAX_SIZE = 12;

/** The descriptions show in the Mods screen, and in the server's API document. */
export const schemas = {
  tables: z.strictObject({
    stride: wholeNumber(1, 9, "How many steps a skater may glide in one turn."),
    holes: wholeNumber(0, 50, "How many times the ice is struck before the match begins."),
  }),
  setup: z.strictObject({
    size: wholeNumber(MIN_SIZE, MAX_SIZE, "The side of the lake, in tiles.").default(7),
  }),
  order: z.strictObject({ order: z.literal("glide"), to: cell }),
};

export type Tables = z.output<typeof schemas.tables>;
export type Setup = z.output<typeof schemas.setup>;
export type Glide = z.output<typeof schemas.order>;
