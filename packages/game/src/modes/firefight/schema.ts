import { cell, decimal, displayName, rowId, table, wholeNumber } from "@salient/runtime/kit";
import * as z from "zod";
import { mapProblems } from "./map-check.ts";

export const MIN_TEAMS = 2;
export const MAX_TEAMS = 4;
const MAX_TEAM_SIZE = 16;
const MAX_MAP_SIDE = 48;
export const MAX_HEALTH = 1000;
export const MAX_MOVEMENT = 12;
const MAX_AIM = 1000;

const tileKind = z.strictObject({
  name: displayName,
  symbol: z.string().length(1).describe("The character that stands for this kind in a map's rows."),
  stand: z.boolean().describe("Whether a pawn can end its move here."),
  move: z.boolean().describe("Whether a pawn can move through."),
  shoot: z.boolean().describe("Whether shots pass through."),
});

const weapon = z.strictObject({
  name: displayName,
  damage: wholeNumber(0, MAX_HEALTH, "The health that each shot takes from the pawn that it hits."),
  accuracy: decimal(0, 1, "The standard deviation of a shot's angle, in radians. 0 is perfect."),
  shots: wholeNumber(1, 24, "Shots for each use. Each has an error of its own."),
  range: wholeNumber(1, 100, "The cut-off: how many tiles a shot flies at most."),
  issued: wholeNumber(0, MAX_TEAM_SIZE, "How many pawns of the usual team carry it.").optional(),
});

const mapRows = z
  .array(z.string().min(1).max(MAX_MAP_SIDE))
  .min(1)
  .max(MAX_MAP_SIDE)
  .describe("Rows of tile symbols, from the top, all of one length.");

const spawns = z
  .array(z.array(cell).max(MAX_TEAM_SIZE))
  .min(MIN_TEAMS)
  .max(MAX_TEAMS)
  .describe("Each team's spawn tiles, in the order that they are filled.");

const rules = z.strictObject({
  pawnHealth: wholeNumber(1, MAX_HEALTH, "A pawn's health, unless the set-up gives another."),
  pawnMovement: wholeNumber(0, MAX_MOVEMENT, "Steps a round, unless the set-up gives another."),
  pawnWidth: decimal(0.1, 1, "The diameter of the circle that shots hit, in tiles."),
  roundLimit: wholeNumber(1, 1000, "A match that has no winner after this many rounds is a draw."),
});

const uncheckedTables = z.strictObject({
  tiles: table(tileKind, "The kinds of tile that maps are made of."),
  weapons: table(weapon, "What pawns can carry."),
  maps: table(z.strictObject({ name: displayName, rows: mapRows, spawns }), "The battlefields."),
  rules: rules.describe("The figures that belong to no row."),
});

export const tablesSchema = uncheckedTables.superRefine(({ tiles, weapons, maps }, context) => {
  const report = (path: (string | number)[], message: string): void =>
    context.addIssue({ code: "custom", path, message });
  const kinds = Object.entries(tiles);
  for (const [id, { symbol }] of kinds) {
    const first = kinds.find(([, other]) => other.symbol === symbol)?.[0];
    if (first !== id) report(["tiles", id, "symbol"], `"${first}" has the symbol "${symbol}" too.`);
  }
  if (!Object.values(weapons).some(({ issued }) => issued)) {
    report(["weapons"], "The usual team is empty: give some weapon an `issued` of 1 or more.");
  }
  if (Object.keys(maps).length === 0) report(["maps"], "There must be at least one map.");
  for (const [id, map] of Object.entries(maps)) {
    for (const { path, message } of mapProblems(tiles, map)) report(["maps", id, ...path], message);
    // The seed may pick any map, so each must suit the usual set-up.
    const empty = map.spawns.findIndex((cells) => cells.length === 0);
    if (empty >= 0) report(["maps", id, "spawns", empty], "A team needs at least one spawn tile.");
  }
});

const weaponId = rowId.describe("A row of the weapons table.");

const pawnSetup = z.strictObject({
  weapon: weaponId,
  at: cell.describe("Where it starts. By default, the team's next free spawn tile.").optional(),
  health: wholeNumber(1, MAX_HEALTH, "Its health, if not the usual.").optional(),
  movement: wholeNumber(0, MAX_MOVEMENT, "Its steps a round, if not the usual.").optional(),
});

const teamSetup = z.strictObject({
  pawns: z
    .array(pawnSetup)
    .max(MAX_TEAM_SIZE)
    .describe("By default, the usual team. With an empty list, a `team` order creates the team.")
    .optional(),
});

export const setupSchema = z.strictObject({
  map: z
    .union([rowId, mapRows])
    .describe("A row of the maps table, or rows of tile symbols. By default, the seed picks a map.")
    .optional(),
  spawns: spawns.describe("Each team's spawn tiles, in place of the map's own.").optional(),
  teams: z
    .array(teamSetup)
    .min(MIN_TEAMS)
    .max(MAX_TEAMS)
    .describe("One entry for each team. By default, two usual teams.")
    .optional(),
});

const pawnId = z.int().describe("The id of one of your pawns.");
const aim = z.number().min(-MAX_AIM).max(MAX_AIM);

export const orderSchema = z.discriminatedUnion("order", [
  z.strictObject({
    order: z.literal("move").describe("Walk, after this round's firing."),
    pawn: pawnId,
    to: cell,
  }),
  z.strictObject({
    order: z.literal("fire").describe("Use the weapon once."),
    pawn: pawnId,
    at: z
      .tuple([aim, aim])
      .readonly()
      .describe("The target point, [x, y]. Whole numbers are the centres of tiles."),
  }),
  z.strictObject({
    order: z.literal("hold").describe("Drop the pawn's plan for this round."),
    pawn: pawnId,
  }),
  z.strictObject({
    order: z.literal("team").describe("Create a team that the set-up left empty."),
    weapons: z.array(weaponId).min(1).describe("One weapon for each pawn."),
  }),
]);

export type Tables = z.infer<typeof uncheckedTables>;
export type TileKind = z.infer<typeof tileKind>;
export type Weapon = z.infer<typeof weapon>;
export type Setup = z.infer<typeof setupSchema>;
export type PawnSetup = z.infer<typeof pawnSetup>;
export type FirefightOrder = z.infer<typeof orderSchema>;
