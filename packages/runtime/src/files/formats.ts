// What mod and scenario files hold, around the parts that each mode defines.
import { botsOf, isJsonObject, type JsonObject, type Mode } from "@salient/ecs-core";
import * as z from "zod";
import { FILE_LIMITS } from "./limits.ts";
import { rulesetIds } from "./rulesets.ts";
import { branchesOf, isRowId, once, type Shape, shapeOf } from "./shape/shape.ts";

export const DEFAULT_SEED = 1;
const MAX_NAME = 200;

const labels = {
  $schema: z.string().optional().describe("A JSON Schema, so that editors complete the keys."),
  mode: z.string().optional().describe("The game that the file is for."),
  name: z.string().max(MAX_NAME).nullish().describe("The name that players see."),
  description: z.string().nullish().describe("What the file is about."),
};

/** Only a game that has rule sets has the key. */
function rulesetLabel(mode: Mode): z.ZodRawShape {
  const ids = rulesetIds(mode);
  if (ids.length === 0) return {};
  return { ruleset: z.enum(ids).optional().describe("The rule set that it builds on.") };
}

const credits = {
  author: z.string().max(MAX_NAME).nullish().describe("Who made it."),
  version: z
    .union([z.string().max(MAX_NAME), z.number()])
    .nullish()
    .describe("Which edition of the mod this is, such as 1.2.0."),
};

export const modLabels = once((mode: Mode): z.ZodObject => {
  // A game that has a table of such a name keeps it.
  const tables = shapeOf(mode.schemas.tables).properties ?? {};
  const free = Object.entries(credits).filter(([key]) => !Object.hasOwn(tables, key));
  return z.object({ ...labels, ...Object.fromEntries(free), ...rulesetLabel(mode) });
});

const turnNumber = z.int().max(FILE_LIMITS.turns);

const scriptLabels = z.object({
  ...labels,
  description: z.unknown().optional().describe("What the file is about."),
  seed: z.int().default(DEFAULT_SEED).describe("Decides the dice, and a generated map."),
  turns: turnNumber.min(0).optional().describe("Turns to play; to the end by default."),
  mod: z.looseObject({}).nullish(),
  orders: z.array(z.unknown()).default([]),
  expect: z.unknown().optional().describe("What a test expects. Salient ignores it."),
});

/** A game whose set-up has a key of this name keeps it. */
function seatsLabel(mode: Mode): z.ZodRawShape {
  if (Object.hasOwn(shapeOf(mode.schemas.setup).properties ?? {}, "seats")) return {};
  const seat = z.enum(["human", ...botsOf(mode).keys()]);
  return { seats: z.array(seat).optional().describe("Who plays each side.") };
}

type ScenarioLabels = z.ZodObject<
  typeof scriptLabels.shape & { seats: z.ZodOptional<z.ZodArray<z.ZodString>> }
>;

export const scenarioLabels = once(
  (mode: Mode) =>
    scriptLabels.extend({
      ...rulesetLabel(mode),
      ...seatsLabel(mode),
    }) as unknown as ScenarioLabels,
);

export const orderLabels = z.object({
  turn: turnNumber.min(1).describe("The turn of the order, from 1."),
  player: z.int().min(0).describe("Who gives the order, from 0."),
});

export const modShape = once(
  (mode: Mode): Shape => joinObjects(shapeOf(modLabels(mode)), shapeOf(mode.schemas.tables)),
);

export const scenarioShape = once((mode: Mode): Shape => {
  const orders = branchesOf(shapeOf(mode.schemas.order)).map((order) =>
    joinObjects(shapeOf(orderLabels), order),
  );
  return joinObjects(shapeOf(scenarioLabels(mode)), shapeOf(mode.schemas.setup), {
    properties: {
      mod: { ...modShape(mode), description: "Changes to the tables, as in a mod file." },
      orders: { type: "array", description: "The scripted orders.", items: { anyOf: orders } },
    },
  });
});

export function joinObjects(...shapes: readonly Shape[]): Shape {
  const definitions = shapes.flatMap(({ $defs = {} }) => Object.entries($defs));
  return {
    type: "object",
    properties: Object.fromEntries(
      shapes.flatMap(({ properties }) => Object.entries(properties ?? {})),
    ),
    required: shapes.flatMap(({ required }) => required ?? []),
    additionalProperties: false,
    ...(definitions.length > 0 && { $defs: Object.fromEntries(definitions) }),
  };
}

/** The ids of all rows of all tables. */
export function rowIdsOf(mode: Mode, tables: JsonObject = mode.defaultTables): string[] {
  return Object.entries(shapeOf(mode.schemas.tables).properties ?? {}).flatMap(([name, shape]) => {
    const rows = tables[name];
    return isRowId(shape.propertyNames) && isJsonObject(rows) ? Object.keys(rows) : [];
  });
}

/** An object without the keys that the labels declare. */
export function withoutLabels<Value>(
  object: Readonly<Record<string, Value>>,
  { shape }: z.ZodObject,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(object).filter(([key]) => !Object.hasOwn(shape, key)));
}
