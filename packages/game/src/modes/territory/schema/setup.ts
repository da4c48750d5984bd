import { MAX_GOLD } from "@salient/ecs-core";
import { cell, rowId, wholeNumber } from "@salient/runtime/kit";
import * as z from "zod";
import { pieceName, playerNumber } from "./conditions.ts";
import { MAX_MAP_SIDE, MAX_STACK, MAX_TEAM, MIN_GENERATED_SIDE, PLAYER_COUNTS } from "./limits.ts";
import { missionSchema } from "./mission.ts";
import { hitPoints, turnLimit } from "./rows.ts";

const side = wholeNumber(MIN_GENERATED_SIDE, MAX_MAP_SIDE, "Tiles.");

const player = z.strictObject({
  team: wholeNumber(
    0,
    MAX_TEAM,
    "Players with the same number are allies. Without one, the player is alone.",
  ).optional(),
  gold: wholeNumber(0, MAX_GOLD, "By default 0 with a map, and startingGold without.").optional(),
  faction: rowId
    .describe("A row of the factions table. Without one, the player may use everything.")
    .optional(),
});

const building = z.strictObject({
  type: rowId.describe("A row of the buildings table."),
  owner: playerNumber
    .nullable()
    .describe("A player, counted from 0, or null for a neutral.")
    .optional(),
  at: cell,
  hp: hitPoints.optional(),
  name: pieceName.optional(),
});

const unit = z.strictObject({
  type: rowId.describe("A row of the units table."),
  owner: playerNumber,
  at: cell,
  count: wholeNumber(1, MAX_STACK, "How many; 1 by default.").optional(),
  hp: hitPoints.optional(),
  name: pieceName.optional(),
});

export const setupSchema = z.strictObject({
  map: z
    .array(z.string().min(1))
    .min(1)
    .max(MAX_MAP_SIDE)
    .describe("Rows of terrain symbols. Without it, a map and the usual opening are generated.")
    .optional(),
  size: z.tuple([side, side]).readonly().describe("[width, height] of a generated map.").optional(),
  style: rowId.describe("The style of a generated map: a row of the styles table.").optional(),
  turnLimit: turnLimit.optional(),
  fog: z.boolean().describe("Whether there is fog of war, whatever the rules say.").optional(),
  players: z
    .array(player)
    .refine(({ length }) => PLAYER_COUNTS.includes(length), "A match has two to four players.")
    .refine(
      (players) => players.some(({ team }) => team === undefined || team !== players[0].team),
      "All the players are on one team, so nobody is left to fight.",
    )
    .describe("Two to four players.")
    .optional(),
  buildings: z.array(building).describe("Buildings on the map at the start.").optional(),
  units: z.array(unit).describe("Units on the map at the start.").optional(),
  ...missionSchema.shape,
});

export type TerritorySetup = z.infer<typeof setupSchema>;
export type BuildingEntry = z.infer<typeof building>;
export type UnitEntry = z.infer<typeof unit>;
