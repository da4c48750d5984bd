// What a mission can ask about a match, and how it names places and pieces.
import { MAX_GOLD } from "@salient/ecs-core";
import { cell, rowId, wholeNumber } from "@salient/runtime/kit";
import * as z from "zod";
import { MAX_MAP_SIDE, MAX_TURNS, PLAYER_COUNTS } from "./limits.ts";

export const MAX_PARTS = 50;

export const playerNumber = wholeNumber(
  0,
  Math.max(...PLAYER_COUNTS) - 1,
  "A player, counted from 0.",
);
export const pieceName = rowId.describe("A name by which the mission speaks of them.");
export const objectiveId = rowId.describe("The id of an objective.");
export const radius = wholeNumber(0, MAX_MAP_SIDE, "Takes in the tiles within so many steps.");

export const place = {
  at: cell.optional(),
  radius: radius.optional(),
  area: rowId.describe("One of the areas, in place of a tile.").optional(),
};

export const filter = {
  player: playerNumber.describe("Only this player's.").optional(),
  type: rowId.describe("Only those of this type.").optional(),
  named: rowId.describe("Only those of this name.").optional(),
  ...place,
};

const bounds = {
  atLeast: wholeNumber(0, MAX_GOLD, "The least that will do.").optional(),
  atMost: wholeNumber(0, MAX_GOLD, "The most that will do.").optional(),
};

const count = z.strictObject({ ...filter, ...bounds });
const amount = z.strictObject({ player: playerNumber, ...bounds });
const holds = z.strictObject({
  player: playerNumber,
  ...place,
  turns: wholeNumber(1, MAX_TURNS, "For so many turns in a row; 1 by default.").optional(),
});

const tests = z
  .strictObject({
    turn: wholeNumber(1, MAX_TURNS, "This turn has come, or passed."),
    holds: holds.describe("The player has a piece in the place, and no enemy unit is in it."),
    lost: rowId.describe("Every piece of this name has been destroyed or captured."),
    arrived: z
      .strictObject({
        named: pieceName,
        ...place,
        count: wholeNumber(1, MAX_GOLD, "How many; by default all who are left.").optional(),
      })
      .describe("The units of this name are in the place."),
    units: count.describe("A count of units; at least 1 by default."),
    buildings: count.describe("A count of buildings; at least 1 by default."),
    gold: amount.describe("A player's gold."),
    territory: amount.describe("A player's territory."),
    done: objectiveId.describe("This objective is done."),
    failed: objectiveId.describe("This objective has failed."),
    after: z
      .strictObject({
        trigger: rowId.describe("The id of a trigger."),
        turns: wholeNumber(0, MAX_TURNS, "At least so many turns ago; 0 by default.").optional(),
      })
      .describe("A trigger has fired."),
  })
  .partial();

export type Condition = z.infer<typeof tests> & {
  all?: Condition[];
  any?: Condition[];
  not?: Condition;
};

export const condition: z.ZodType<Condition> = z
  .strictObject({
    ...tests.shape,
    get all(): z.ZodOptional<z.ZodType<Condition[]>> {
      return z.array(condition).min(1).max(MAX_PARTS).describe("Each of these is met.").optional();
    },
    get any(): z.ZodOptional<z.ZodType<Condition[]>> {
      return z.array(condition).min(1).max(MAX_PARTS).describe("One of these is met.").optional();
    },
    get not(): z.ZodOptional<z.ZodType<Condition>> {
      return condition.describe("This is not met.").optional();
    },
  })
  .meta({ id: "condition" });

export type Place = z.infer<z.ZodObject<typeof place>>;
export type Filter = z.infer<z.ZodObject<typeof filter>>;
export type Bounds = z.infer<z.ZodObject<typeof bounds>>;
export type Holds = z.infer<typeof holds>;
