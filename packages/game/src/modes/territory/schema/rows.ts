// The form of each row of the tables.
import {
  decimal,
  displayName,
  picture,
  rowDescription,
  rowIdIn,
  table,
  wholeNumber,
} from "@salient/runtime/kit";
import * as z from "zod";
import { BUILDING_ICONS, TERRAIN_LOOKS, UNIT_ICONS } from "./art-names.ts";
import {
  MAX_MAP_SIDE,
  MAX_MOVE_COST,
  MAX_POINTS,
  MAX_PRICE,
  MAX_RANGE,
  MAX_RANGE_BONUS,
  MAX_STACK,
  MAX_TURNS,
  MIN_GENERATED_SIDE,
} from "./limits.ts";
import {
  buildingTraits,
  faction,
  ruleTraits,
  startingGold,
  startingUnits,
  terrainId,
  unitClass,
  unitTraits,
} from "./traits.ts";

/** The one row that the rules know by its id. */
export const HQ_ID = "hq";

const ART_HINT = "Its picture. Without one, the picture is chosen from its figures.";

const ownLook = { image: picture.optional(), description: rowDescription.optional() };

export const hitPoints = decimal(0.001, MAX_POINTS, "Hit points.");
export const turnLimit = wholeNumber(1, MAX_TURNS, "After this many turns, territory decides.");
const cover = decimal(0, 100, "The percentage of a generated map that it covers.");

const unit = z.strictObject({
  name: displayName.optional(),
  hp: hitPoints,
  damage: decimal(0, MAX_POINTS, "Dealt each turn, divided over the enemy tiles in reach."),
  movement: wholeNumber(0, 1000, "Movement points gained each turn."),
  range: wholeNumber(0, MAX_RANGE, "How many tiles away it fires, before bonuses."),
  cost: wholeNumber(0, MAX_PRICE, "Gold to recruit one."),
  ...unitTraits,
  icon: z.enum(UNIT_ICONS).describe(ART_HINT).optional(),
  ...ownLook,
});

const building = z.strictObject({
  name: displayName.optional(),
  hp: hitPoints,
  income: wholeNumber(0, MAX_PRICE, "Gold paid to its owner."),
  incomeEvery: wholeNumber(1, MAX_TURNS, "It pays in the turns whose number divides by this."),
  defence: decimal(0, MAX_POINTS, "Taken off each turn's fire on it, and on its garrison."),
  cost: wholeNumber(0, MAX_PRICE, "Gold to build one. Without it, it cannot be built.").optional(),
  capacity: wholeNumber(1, MAX_STACK, "How many of its owner's units fit in it."),
  rangeBonus: wholeNumber(0, MAX_RANGE_BONUS, "Added to the range of its garrison."),
  territoryRadius: wholeNumber(0, MAX_RANGE, "How far it claims territory."),
  spacing: wholeNumber(0, MAX_RANGE, "Its least distance from any building with income."),
  captureTurns: wholeNumber(
    1,
    10_000,
    "Turns to capture it. Without it, it blocks all but its owner.",
  ).optional(),
  recruits: z
    .union([z.boolean(), z.array(rowIdIn("units"))], {
      error: "Use true, false or a list of units.",
    })
    .describe("Whether units can be recruited at it, or a list of those that can.")
    .optional(),
  limit: wholeNumber(0, MAX_POINTS, "The most that one player can have standing.").optional(),
  neutrals: wholeNumber(0, 200, "About how many stand, unowned, on a generated map.").optional(),
  ...buildingTraits,
  icon: z.enum(BUILDING_ICONS).describe(ART_HINT).optional(),
  ...ownLook,
});

const terrain = z.strictObject({
  name: displayName.optional(),
  symbol: z
    .string()
    .regex(/^\S$/u, "Use one character.")
    .describe("Its character in a scenario's map."),
  moveCost: wholeNumber(
    1,
    MAX_MOVE_COST,
    "Points to enter it. Without it, it is impassable.",
  ).optional(),
  buildable: z.boolean().describe("Whether buildings can be built on it."),
  defence: decimal(0, MAX_POINTS, "Taken off each turn's fire on the units in it."),
  rangeBonus: wholeNumber(0, MAX_RANGE_BONUS, "Added to the range of the units in it."),
  cover: cover.optional(),
  elevation: decimal(
    -1,
    1,
    "Where it grows: -1 on the lowest ground, 1 on the highest.",
  ).optional(),
  moisture: decimal(-1, 1, "Where it grows: -1 on the driest ground, 1 on the wettest.").optional(),
  look: z.enum(TERRAIN_LOOKS).describe(ART_HINT).optional(),
  ...ownLook,
});

const extraTerrain = terrain.omit({ cover: true, elevation: true, moisture: true }).extend({
  like: z
    .array(terrainId)
    .describe("A class with no move cost for it takes it as the easiest of these terrains.")
    .optional(),
});

const river = z.strictObject({
  terrain: terrainId.describe("Its water."),
  width: decimal(1, 16, "Tiles from bank to bank."),
  crossings: z
    .array(terrainId)
    .min(1)
    .describe("The terrain of each crossing in turn, from the middle of the map outwards."),
  spacing: wholeNumber(4, MAX_MAP_SIDE, "Tiles from one crossing to the next."),
});

const style = z.strictObject({
  name: displayName.optional(),
  featureSize: decimal(2, MAX_MAP_SIDE, "About how many tiles a lake or a range is across."),
  coast: decimal(-10, 10, "How much the land sinks towards the map's edge."),
  cover: table(cover, "Replaces the cover of these terrains.", rowIdIn("terrain")).optional(),
  river: river.describe("A river between every two neighbouring HQs.").optional(),
  road: terrainId.describe("The terrain of roads that join the HQs and the neutrals.").optional(),
});

const rules = z.strictObject({
  turnLimit,
  startingGold,
  startingUnits,
  recruitsPerTurn: wholeNumber(
    1,
    MAX_STACK,
    "The training points that a building gains each turn. Most recruits take 1.",
  ),
  recruitRadius: wholeNumber(0, 16, "How far from a full building its recruits may appear."),
  stackLimit: wholeNumber(1, MAX_STACK, "The most units on a tile with no building of their own."),
  entrench: decimal(0, MAX_POINTS, "Defence that each unit adds in a turn in which it stays put."),
  strikeCost: wholeNumber(0, MAX_PRICE, "Gold for an air strike."),
  strikeCooldown: wholeNumber(0, MAX_TURNS, "Turns from one air strike to the next."),
  buildingPoints: wholeNumber(
    0,
    MAX_POINTS,
    "What a tile with its owner's building counts as territory.",
  ),
  mapWidth: wholeNumber(MIN_GENERATED_SIDE, MAX_MAP_SIDE, "The usual width of a generated map."),
  mapHeight: wholeNumber(MIN_GENERATED_SIDE, MAX_MAP_SIDE, "The usual height of a generated map."),
  hqClearing: wholeNumber(1, 16, "The radius of open ground around a generated HQ."),
  hqInset: decimal(
    0.05,
    0.3,
    "How far generated HQs lie from the corners, as a share of the side.",
  ),
  ...ruleTraits,
});

/** A variant's own keys, for the rows of a table or for the rules. */
export type ExtraKeys = Readonly<
  Partial<Record<"units" | "buildings" | "terrain" | "rules", z.ZodRawShape>>
>;

type Rows<Row extends z.ZodType> = Record<string, z.output<Row>>;

export type TerritoryTables = {
  units: Rows<typeof unit>;
  buildings: Rows<typeof building>;
  terrain: Rows<typeof terrain>;
  styles: Rows<typeof style>;
  rules: z.output<typeof rules>;
  classes?: Rows<typeof unitClass>;
  factions?: Rows<typeof faction>;
  extraTerrain?: Rows<typeof extraTerrain>;
  extraStyles?: Rows<typeof style>;
};

export function tablesShape(extra: ExtraKeys): z.ZodType<TerritoryTables> {
  const extended = <Row extends z.ZodObject>(row: Row, keys: z.ZodRawShape = {}): Row =>
    row.extend(keys) as z.ZodObject as Row;
  return z.strictObject({
    units: table(extended(unit, extra.units), "The units that can be recruited."),
    buildings: table(
      extended(building, extra.buildings),
      `The buildings. "${HQ_ID}" must be among them.`,
    ),
    terrain: table(extended(terrain, extra.terrain), "The kinds of ground."),
    styles: table(style, "The styles of generated map. The first is the usual one."),
    rules: extended(rules, extra.rules).describe("The figures that belong to no row."),
    classes: table(unitClass, "The kinds of unit, for counters and for ways of moving.").optional(),
    factions: table(faction, "The sides that a set-up can choose from.").optional(),
    extraTerrain: table(
      extended(extraTerrain, z.object(extra.terrain ?? {}).partial().shape),
      "Ground that is laid and never grows. A terrain with the same id or symbol hides a row.",
    ).optional(),
    extraStyles: table(style, "More styles. A style with the same id hides a row.").optional(),
  });
}

/** The terrain that fills a generated map: the first on which one can both walk and build. */
export function openGroundOf(tables: TerritoryTables): number {
  return Object.values(tables.terrain).findIndex(
    (row) => row.buildable && row.moveCost !== undefined,
  );
}
