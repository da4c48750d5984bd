import {
  cell,
  displayName,
  hasRows,
  rowId,
  table,
  turnLimitField,
  wholeNumber,
} from "@salient/runtime/kit";
import * as z from "zod";

/** The least and the most that each figure may be. */
export const LIMITS = {
  width: [2, 30],
  height: [1, 20],
  walls: [0, 100],
  count: [1, 20],
  hp: [1, 999],
  damage: [0, 999],
  speed: [0, 50],
} as const;

export type Bounds = readonly [lower: number, upper: number];

function figure(name: keyof typeof LIMITS, description: string): z.ZodInt {
  const [least, most] = LIMITS[name];
  return wholeNumber(least, most, description);
}

/** One number, or the bounds of a roll. */
function roll(name: keyof typeof LIMITS, description: string): z.ZodType<number | Bounds> {
  const bounds = z
    .tuple([figure(name, "The lower bound."), figure(name, "The upper bound.")])
    .refine(([lower, upper]) => lower <= upper, "The lower bound is above the upper bound.");
  return z.union([figure(name, "Always this much."), bounds]).describe(description);
}

export function boundsOf(figure: number | Bounds): Bounds {
  return typeof figure === "number" ? [figure, figure] : figure;
}

const hp = figure("hp", "Hit points. At 0 or less the unit is removed.");
const damage = roll("damage", "The hp that an attack takes: a number, or [least, most] to roll.");
const speed = figure("speed", "How many steps the unit may take in a turn.");
const width = figure("width", "The number of cells in a row.");
const height = figure("height", "The number of rows.");
const wallShare = figure("walls", "The percentage of the inner cells that are walls.");

export const tablesSchema = z.strictObject({
  units: table(
    z.strictObject({ name: displayName, hp, damage, speed }),
    "The kinds of unit. An army takes them in turn, in the order of their ids.",
  ).refine(hasRows, "There must be at least one kind of unit."),
  rules: z
    .strictObject({
      width,
      height,
      walls: wallShare,
      armySize: figure("count", "The units a side, if the field is high enough for them."),
      turnLimit: turnLimitField,
    })
    .describe("The usual field and armies, for a set-up that does not say otherwise."),
});

const type = rowId.describe("The row of `units` that supplies the figures not given here.");

const listedUnit = z
  .strictObject({ type, hp, damage, speed, at: cell.describe("Where the unit starts.") })
  .partial();

const rolledArmy = z
  .strictObject({
    type,
    count: figure("count", "How many units to roll."),
    hp: roll("hp", "Each unit's hit points are rolled between these bounds."),
    damage: roll("damage", "Each unit's least and most damage are rolled between these bounds."),
    speed: roll("speed", "Each unit's speed is rolled between these bounds."),
    at: z
      .array(cell)
      .min(1, "An army needs at least one unit.")
      .max(LIMITS.count[1])
      .describe("A start cell for each unit."),
  })
  .partial();

const army = z.union([
  z.array(listedUnit).min(1, "An army needs at least one unit.").max(LIMITS.count[1]),
  rolledArmy,
]);

const wallGrid = z
  .array(
    z
      .array(z.literal([0, 1]))
      .min(LIMITS.width[0])
      .max(LIMITS.width[1]),
  )
  .min(LIMITS.height[0])
  .max(LIMITS.height[1]);

export const setupSchema = z
  .strictObject({
    width,
    height,
    walls: z
      .union([wallShare, wallGrid])
      .describe("A percentage of the inner cells, or rows of 0 (empty) and 1 (wall)."),
    red: army.describe("Player 0's army: a list of units, or a count and bounds to roll from."),
    blue: army.describe("Player 1's army: a list of units, or a count and bounds to roll from."),
  })
  .partial();

export const orderSchema = z.strictObject({
  order: z.literal("move").describe("Moves one unit, which may then attack."),
  from: cell.describe("Where the unit stands."),
  to: cell.describe("Where it goes. The same as `from` to stay."),
  attack: cell.describe("A neighbour of `to`. An enemy there is attacked.").optional(),
});

export type HexTables = z.infer<typeof tablesSchema>;
export type HexSetup = z.infer<typeof setupSchema>;
export type HexOrder = z.infer<typeof orderSchema>;
export type ListedUnit = z.infer<typeof listedUnit>;
export type RolledArmy = z.infer<typeof rolledArmy>;
export type Army = z.infer<typeof army>;
