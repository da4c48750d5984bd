// The shapes that the routes of every mode take and give.
import { isJsonObject, type Json, type JsonObject } from "@salient/ecs-core";
import {
  awaitedTurnSchema,
  chatLineSchema,
  knownModeIds,
  lineSchema,
  MAX_NAME_LENGTH,
  outcomeSchema,
  seatSchema,
  statusSchema,
} from "@salient/runtime";
import * as z from "zod";
import type { ZodOpenApiOverride } from "zod-openapi";

const MAX_SEED = 2_147_483_647;
const MAX_SEATS = 8;
const MAX_MODS = 32;
const MAX_MOD_NAME_LENGTH = 200;
const MIN_TURN_MS = 50;
const MAX_TURN_MS = 24 * 60 * 60 * 1000;
const MIN_KEY_LENGTH = 32;
const MAX_KEY_LENGTH = 200;

/** The parts of a mode that the API's document lists by name. */
export const MODE_PARTS = ["setup", "order"] as const;

export function componentName(mode: string, part: (typeof MODE_PARTS)[number]): string {
  return `${mode}-${part}`;
}

/** Is read when the API's document is made, by when every game has been registered. */
function oneOfEachMode(part: (typeof MODE_PARTS)[number]): ZodOpenApiOverride {
  return ({ jsonSchema }) => {
    const names = knownModeIds().map((mode) => componentName(mode, part));
    jsonSchema.anyOf = names.map((name) => ({ $ref: `#/components/schemas/${name}` }));
  };
}

export const nothing = z.strictObject({});

export const jsonObject = z
  .custom<JsonObject>(isJsonObject, "It must be an object.")
  .meta({ override: { type: "object", additionalProperties: true } });

/** Checked by the match's mode. */
export const order = z.custom<Json>().meta({ override: oneOfEachMode("order") });

export const turnNumber = z.int().min(1).describe("The turn that this is meant for.");

export const matchOptions = z.strictObject({
  seed: z.int().min(0).max(MAX_SEED).describe("Decides the map, and not the dice.").optional(),
  setup: jsonObject.meta({ override: oneOfEachMode("setup") }).optional(),
  seats: z
    .array(seatSchema)
    .min(1)
    .max(MAX_SEATS)
    .describe("One for each player: `human` is open to whoever joins. By default all are.")
    .optional(),
  ruleset: z
    .string()
    .describe("One of the mode's rule sets, which applies before the mods. By default its first.")
    .optional(),
  mods: z.array(jsonObject).max(MAX_MODS).describe("Mods, applied in order.").optional(),
  rules: z
    .strictObject({
      tables: jsonObject,
      mods: z.array(z.string().max(MAX_MOD_NAME_LENGTH)).max(MAX_MODS).optional(),
    })
    .describe(
      "In place of `ruleset` and `mods`: whole tables, and the names of the mods already in them.",
    )
    .optional(),
  turnMs: z
    .int()
    .min(MIN_TURN_MS)
    .max(MAX_TURN_MS)
    .nullable()
    .describe("The clock. Without one, a turn waits until every seat has ended it.")
    .optional(),
  isPaused: z.boolean().describe("Begins with the clock stopped.").optional(),
});

export const joining = z.strictObject({
  name: lineSchema(MAX_NAME_LENGTH).describe("Shown to the others.").optional(),
  player: z.int().min(0).describe("The seat. By default, the first that is open.").optional(),
  key: z
    .string()
    .min(MIN_KEY_LENGTH)
    .max(MAX_KEY_LENGTH)
    .describe("A random secret. A retry with the same key gets the same seat and token.")
    .optional(),
});

export const seating = z.object({
  player: z.int(),
  token: z.string().describe("Holds the seat. Send it as `Authorization: Bearer TOKEN`."),
});

export const status = statusSchema.meta({ id: "Status" });

export const waiting = z.strictObject({ turn: awaitedTurnSchema });

export const matchSummary = statusSchema
  .extend({
    player: z.int().nullable().describe("The seat that the token holds."),
    outcome: outcomeSchema,
  })
  .meta({ id: "Summary" });

export const matchView = z
  .object({
    ...matchSummary.shape,
    hash: z
      .string()
      .nullable()
      .describe("Of the position after the last resolved turn, unless it has fog."),
    pending: z.array(order).describe("Your orders for this turn."),
    chat: z.array(chatLineSchema).readonly().describe("The latest lines. Spectators get none."),
    state: jsonObject.describe(
      "What you may know of the position, with your pending orders applied.",
    ),
  })
  .meta({ id: "Match" });

export const acknowledgement = z
  .object({
    turn: z.int().describe("The turn that takes orders now."),
    pending: z.array(order).describe("Your orders for that turn."),
  })
  .meta({ id: "Acknowledgement" });

export const failure = z
  .object({
    code: z.string().describe("For programs, such as `past-turn`."),
    reason: z.string().describe("A sentence for people."),
    index: z.int().describe("Which of the orders was refused.").optional(),
  })
  .meta({ id: "Failure" });
