// The optional keys that give units and buildings their character. Absent, each changes nothing.
import { decimal, displayName, rowIdIn, table, wholeNumber } from "@salient/runtime/kit";
import * as z from "zod";
import {
  MAX_AURA_DAMAGE,
  MAX_MOVE_COST,
  MAX_MULTIPLIER,
  MAX_POINTS,
  MAX_PRICE,
  MAX_RANGE,
  MAX_STACK,
  MAX_TURNS,
} from "./limits.ts";

/** In `versus`, it stands for all buildings, and so no class may have it as its id. */
export const BUILDING_CLASS = "building";

/** The table editor offers the built-in rows of `extraTerrain` too. */
export const terrainId = rowIdIn("terrain", "road", "ford", "bridge");

const flag = (description: string): z.ZodOptional<z.ZodBoolean> =>
  z.boolean().describe(description).optional();

export const startingUnits = table(
  wholeNumber(0, MAX_STACK, "How many."),
  "Each player's units on a generated map.",
  rowIdIn("units"),
);
export const startingGold = wholeNumber(0, MAX_PRICE, "Each player's gold on a generated map.");

const aura = z
  .strictObject({
    radius: wholeNumber(0, MAX_RANGE, "How many tiles away it covers its owner's units."),
    damage: decimal(0, MAX_AURA_DAMAGE, "A multiplier on their damage.").optional(),
    heal: decimal(0, MAX_POINTS, "Hit points that they regain after each combat.").optional(),
    class: rowIdIn("classes").describe("The one class that it covers. Without it, all.").optional(),
  })
  .describe("Helps the units around it, but none of its own type. The greatest figure counts.");

export const unitClass = z.strictObject({
  name: displayName.optional(),
  moveCost: table(
    z.union([wholeNumber(1, MAX_MOVE_COST, "Points to enter it."), z.literal(false)], {
      error: `Use a cost from 1 to ${MAX_MOVE_COST}, or false for "cannot enter".`,
    }),
    "By terrain: a cost in place of the terrain's, or false if it cannot enter.",
    terrainId,
  ).optional(),
  exposure: table(
    decimal(0, MAX_MULTIPLIER, "A multiplier."),
    "By terrain: a multiplier on the plain fire that it takes there.",
    terrainId,
  ).optional(),
});

export const unitTraits = {
  class: rowIdIn("classes").describe("A row of the classes table.").optional(),
  versus: table(
    decimal(0, MAX_MULTIPLIER, "A multiplier."),
    `By class, or "${BUILDING_CLASS}": a multiplier on its damage. At 0, they are no target.`,
    rowIdIn("classes", BUILDING_CLASS),
  ).optional(),
  pierce: flag("Its fire ignores defence and exposure."),
  minRange: wholeNumber(0, MAX_RANGE, "Nothing nearer is in its reach.").optional(),
  dugInRange: wholeNumber(
    0,
    MAX_RANGE,
    "Added to its range in a turn in which it stays put.",
  ).optional(),
  aura: aura.optional(),
  training: wholeNumber(
    1,
    MAX_POINTS,
    "How many of a building's recruitsPerTurn points it takes; 1 by default.",
  ).optional(),
  upkeep: decimal(0, MAX_POINTS, "Gold that it costs each turn.").optional(),
  builds: flag("With false, it cannot build."),
  captures: flag("With false, it cannot capture."),
  sight: wholeNumber(
    0,
    MAX_RANGE,
    "How far it sees in fog, before bonuses; by default 2 beyond its range.",
  ).optional(),
  hidesIn: z
    .array(terrainId)
    .describe("In fog, it is seen in these terrains only from next to it, or after it fires.")
    .optional(),
  recruitable: flag("With false, it cannot be recruited."),
};

export const buildingTraits = {
  aura: aura.optional(),
  buildTurns: wholeNumber(
    0,
    MAX_TURNS,
    "For how many turns a new one is a site, which gives nothing.",
  ).optional(),
  costStep: wholeNumber(
    0,
    MAX_PRICE,
    "Added to its price for each one that the player has.",
  ).optional(),
  sight: wholeNumber(
    0,
    MAX_RANGE,
    "How far it sees in fog; by default 2 beyond its territory.",
  ).optional(),
  strikeProof: flag("Air strikes on it are refused."),
};

export const faction = z.strictObject({
  name: displayName.optional(),
  units: z
    .array(rowIdIn("units"))
    .describe("The units that it may recruit. Without it, all.")
    .optional(),
  buildings: z
    .array(rowIdIn("buildings"))
    .describe("The buildings that it may build. Without it, all.")
    .optional(),
  startingUnits: startingUnits.describe("In place of the rules' startingUnits.").optional(),
  startingGold: startingGold.describe("In place of the rules' startingGold.").optional(),
});

export const ruleTraits = {
  spread: z
    .enum(["tiles", "units"])
    .describe(
      "Fire is divided evenly among the enemy tiles in reach (the default), or by their units.",
    )
    .optional(),
  casualties: z
    .enum(["shared", "weakest-first"])
    .describe("A tile's units share its harm evenly (the default), or fall one by one.")
    .optional(),
  returnFire: flag("Besiegers who were hurt in the last turn fire on units instead."),
  keepProgress: flag("A new walking order keeps a unit's saved movement points."),
  fog: flag("Each side sees only the enemy units within its sight."),
  airStrikes: flag("With false, there are none."),
  domination: z
    .strictObject({
      share: decimal(0.501, 1, "Territory, as a share of the passable tiles."),
      turns: wholeNumber(1, MAX_TURNS, "For how many turns in a row."),
    })
    .describe("Whoever holds so much territory for so long wins.")
    .optional(),
};
