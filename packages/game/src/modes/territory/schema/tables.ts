import type { Problem } from "@salient/ecs-core";
import {
  decimal,
  displayName,
  hasRows,
  missingRow,
  problemAt,
  table,
  wholeNumber,
  withChecks,
} from "@salient/runtime/kit";
import * as z from "zod";
import { BUILDING_ICONS, TERRAIN_LOOKS, UNIT_ICONS } from "./art-names.ts";
import {
  MAX_MAP_SIDE,
  MAX_POINTS,
  MAX_PRICE,
  MAX_RANGE,
  MAX_RANGE_BONUS,
  MAX_STACK,
  MAX_TURNS,
  MIN_GENERATED_SIDE,
} from "./limits.ts";

/** The one row that the rules know by its id. */
export const HQ_ID = "hq";

const ART_HINT = "Its picture. Without one, the picture is chosen from its figures.";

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
  icon: z.enum(UNIT_ICONS).describe(ART_HINT).optional(),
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
  recruits: z.boolean().describe("Whether units can be recruited at it.").optional(),
  limit: wholeNumber(0, MAX_POINTS, "The most that one player can have standing.").optional(),
  neutrals: wholeNumber(0, 200, "About how many stand, unowned, on a generated map.").optional(),
  icon: z.enum(BUILDING_ICONS).describe(ART_HINT).optional(),
});

const terrain = z.strictObject({
  name: displayName.optional(),
  symbol: z
    .string()
    .regex(/^\S$/u, "Use one character.")
    .describe("Its character in a scenario's map."),
  moveCost: wholeNumber(1, 250, "Points to enter it. Without it, it is impassable.").optional(),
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
});

const style = z.strictObject({
  name: displayName.optional(),
  featureSize: decimal(2, MAX_MAP_SIDE, "About how many tiles a lake or a range is across."),
  coast: decimal(-10, 10, "How much the land sinks towards the map's edge."),
  cover: table(cover, "Replaces the cover of these terrains.").optional(),
});

const rules = z.strictObject({
  turnLimit,
  startingGold: wholeNumber(0, MAX_PRICE, "Each player's gold on a generated map."),
  startingUnits: table(
    wholeNumber(0, MAX_STACK, "How many."),
    "Each player's units on a generated map.",
  ),
  recruitsPerTurn: wholeNumber(1, MAX_STACK, "The most that one building lets out in a turn."),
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
});

const shape = z.strictObject({
  units: table(unit, "The units that can be recruited."),
  buildings: table(building, `The buildings. "${HQ_ID}" must be among them.`),
  terrain: table(terrain, "The kinds of ground."),
  styles: table(style, "The styles of generated map. The first is the usual one."),
  rules: rules.describe("The figures that belong to no row."),
});

export type TerritoryTables = z.infer<typeof shape>;

export const tablesSchema = withChecks(shape, (tables) => [
  ...missingEssentials(tables),
  ...sharedSymbols(tables),
]);

/** The terrain that fills a generated map: the first on which one can both walk and build. */
export function openGroundOf(tables: TerritoryTables): number {
  return Object.values(tables.terrain).findIndex(
    (row) => row.buildable && row.moveCost !== undefined,
  );
}

function missingEssentials(tables: TerritoryTables): Problem[] {
  const unless = (holds: boolean, message: string): string | null => (holds ? null : message);
  const { units, buildings, styles } = tables;
  return [
    ...problemAt(["units"], unless(hasRows(units), "The game needs at least one unit.")),
    ...problemAt(["styles"], unless(hasRows(styles), "The game needs at least one map style.")),
    ...problemAt(
      ["buildings", HQ_ID],
      unless(Object.hasOwn(buildings, HQ_ID), `The game needs the building "${HQ_ID}".`),
    ),
    ...problemAt(
      ["buildings", HQ_ID, "neutrals"],
      unless(!buildings[HQ_ID]?.neutrals, "An HQ cannot be neutral."),
    ),
    ...problemAt(
      ["terrain"],
      unless(
        openGroundOf(tables) >= 0,
        "The game needs a terrain that is both passable and buildable.",
      ),
    ),
    ...Object.entries(tables.rules.startingUnits).flatMap(([id, count]) => {
      const missing = count > 0 ? missingRow(units, id, "unit") : null;
      return problemAt(
        ["rules", "startingUnits", id],
        missing && `${missing} Players start with it, so change rules.startingUnits too.`,
      );
    }),
  ];
}

function sharedSymbols({ terrain: rows }: TerritoryTables): Problem[] {
  return Object.entries(rows).flatMap(([id, { symbol }]) => {
    const first = Object.keys(rows).find((other) => rows[other].symbol === symbol);
    const message = `The symbol "${symbol}" already stands for ${first}.`;
    return problemAt(["terrain", id, "symbol"], first === id ? null : message);
  });
}
