// The shapes of Firefight's views. The compiler holds each route's answer to them.
import * as z from "zod";

export const cell = z.tuple([z.int(), z.int()]).readonly().describe("[x, y] from the top left.");

export const point = z
  .tuple([z.number(), z.number()])
  .readonly()
  .describe("[x, y]. Whole numbers are the centres of tiles.");

const cells = z.array(cell).readonly();

export const map = z.object({
  name: z.string(),
  width: z.int(),
  height: z.int(),
  tiles: z.array(z.array(z.string()).readonly()).readonly().describe("Rows of tile kind ids."),
  spawns: z.array(cells).readonly().describe("For each team."),
});

export const tileKind = z.object({
  id: z.string(),
  name: z.string(),
  symbol: z.string(),
  stand: z.boolean(),
  move: z.boolean(),
  shoot: z.boolean(),
});

export const pawn = z.object({
  id: z.int(),
  team: z.int(),
  at: cell,
  health: z.int(),
  maxHealth: z.int(),
  movement: z.int().describe("What its planned move leaves. Other teams see the maximum."),
  maxMovement: z.int(),
  weapon: z.object({
    id: z.string(),
    name: z.string(),
    damage: z.int(),
    accuracy: z.number().describe("The standard deviation of a shot's angle, in radians."),
    shots: z.int(),
    range: z.int(),
    issued: z.int().describe("How many pawns of the usual team carry it.").optional(),
  }),
  plan: z
    .discriminatedUnion("order", [
      z.object({ order: z.literal("move"), to: cell, path: cells }),
      z.object({ order: z.literal("fire"), at: point }),
    ])
    .nullable()
    .describe("Shown to its own team alone."),
});

export const reach = z.object({ at: cell, steps: z.int() });

export const shot = z.object({
  pawn: z.int(),
  team: z.int(),
  weapon: z.string(),
  from: cell,
  aim: point,
  error: z.number().describe("How far it strayed from its aim: radians, clockwise."),
  to: point,
  tiles: cells.describe("The tiles that it crossed, from the shooter's own."),
  end: z.enum(["pawn", "wall", "edge", "range"]),
  hit: z.int().nullable().describe("The pawn that it hit."),
});
