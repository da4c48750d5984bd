import {
  cell,
  decimal,
  displayName,
  rowId,
  table,
  turnLimitField,
  wholeNumber,
} from "@salient/runtime/kit";
import * as z from "zod";

/** In seat order. */
export const SIDES = ["player", "computer"] as const;

/** Attack and defence grow no further. */
export const MAX_FIGURE = 100_000;

const MAX_BOARD = 12;
const MAX_SIDE = 16;
const MAX_HEALTH = 10_000;
const MAX_RANK = 20;

const figureLook = z.enum(["knight", "archer", "wizard", "skeleton", "count", "fiend"]);
const landscapeLook = z.enum(["grass", "sand", "snow", "rock"]);

const characterClass = z.strictObject({
  name: displayName,
  side: z.enum(SIDES).describe("The side that recruits it."),
  attack: decimal(0, MAX_FIGURE, "Its attack at rank 1."),
  defence: decimal(0, MAX_FIGURE, "Its defence at rank 1."),
  move: wholeNumber(0, MAX_BOARD, "How many cells it moves along a row, column or diagonal."),
  reach: wholeNumber(1, MAX_BOARD, "How many cells away it can attack, in any direction."),
  look: figureLook
    .describe("Its picture. By default, one that suits its side and reach.")
    .optional(),
});

const level = z.strictObject({
  name: displayName,
  order: decimal(0, 1000, "Levels are played from the lowest order to the highest."),
  party: wholeNumber(1, MAX_SIDE, "Recruits bring the player's survivors up to this number."),
  enemies: wholeNumber(1, MAX_SIDE, "The number of the computer's characters."),
  enemyRank: wholeNumber(
    1,
    MAX_RANK,
    "The computer's highest rank. By default, the level's number.",
  ).optional(),
  look: landscapeLook.describe("Its landscape. By default, they take turns.").optional(),
});

const rules = z.strictObject({
  boardSize: wholeNumber(2, MAX_BOARD, "The cells along each side of the board."),
  startColumns: wholeNumber(1, MAX_BOARD / 2, "The columns at its own edge where a side starts."),
  mixedParty: z
    .boolean()
    .describe(
      "Whether the player's recruits are drawn from the classes that the party has fewest of.",
    ),
  recruitHealth: decimal(1, MAX_HEALTH, "The health of a recruit of rank 1."),
  maxHealth: decimal(1, MAX_HEALTH, "A level-up heals no further than this."),
  maxRank: wholeNumber(1, MAX_RANK, "The highest rank."),
  growthBase: decimal(
    0,
    1000,
    "A level-up takes attack and defence to (this + health) per cent, if that is more.",
  ),
  healing: decimal(0, MAX_HEALTH, "The health that a level-up adds."),
  leastDamage: decimal(0, 1, "The share of an attack that gets through any defence."),
  killBonus: decimal(0, MAX_FIGURE, "The score for a kill, on top of the damage."),
  turnLimit: turnLimitField,
});

const uncheckedTables = z.strictObject({
  classes: table(characterClass, "The kinds of character."),
  levels: table(level, "The battles of the campaign."),
  rules: rules.describe("The figures that belong to no row."),
});

export const tablesSchema = uncheckedTables.superRefine(({ classes, levels, rules }, context) => {
  const report = (path: string[], message: string): void =>
    context.addIssue({ code: "custom", path, message });
  for (const side of SIDES) {
    if (Object.values(classes).some((row) => row.side === side)) continue;
    report(["classes"], `The ${side} has no class to recruit.`);
  }
  if (Object.keys(levels).length === 0) report(["levels"], "There must be at least one level.");
  if (2 * rules.startColumns > rules.boardSize) {
    report(["rules", "startColumns"], "The two sides' start columns overlap.");
  }
  if (rules.recruitHealth > rules.maxHealth) {
    report(["rules", "recruitHealth"], `This is above maxHealth, which is ${rules.maxHealth}.`);
  }
  const room = rules.startColumns * rules.boardSize;
  for (const [id, row] of Object.entries(levels)) {
    for (const key of ["party", "enemies"] as const) {
      if (row[key] > room)
        report(["levels", id, key], `A side's start columns have ${room} cells.`);
    }
  }
});

const characterSetup = z.strictObject({
  class: rowId.describe("A row of the classes table."),
  at: cell.describe("Where it starts. By default, a random cell of its side's columns.").optional(),
  rank: wholeNumber(
    1,
    MAX_RANK,
    "It has had one level-up fewer than this. By default, 1.",
  ).optional(),
  health: decimal(0.001, MAX_HEALTH, "Its health, if not a recruit's of that rank.").optional(),
  attack: decimal(0, MAX_FIGURE, "Its attack, if not a recruit's of that rank.").optional(),
  defence: decimal(0, MAX_FIGURE, "Its defence, if not a recruit's of that rank.").optional(),
});

const side = z.array(characterSetup).min(1).max(MAX_SIDE);

export const setupSchema = z.strictObject({
  level: wholeNumber(1, 200, "The number of the level to start on. By default, 1.").optional(),
  party: side.describe("The player's characters on that level. By default, recruits.").optional(),
  enemies: side
    .describe("The computer's characters on that level. By default, recruits.")
    .optional(),
});

export const orderSchema = z.discriminatedUnion("order", [
  z.strictObject({
    order: z.literal("move").describe("Move the character on `from` to a free cell."),
    from: cell,
    to: cell,
  }),
  z.strictObject({
    order: z.literal("attack").describe("Attack an enemy with the character on `from`."),
    from: cell,
    at: cell,
  }),
]);

export type Tables = z.infer<typeof uncheckedTables>;
export type Rules = z.infer<typeof rules>;
export type CharacterClass = z.infer<typeof characterClass>;
export type Level = z.infer<typeof level>;
export type FigureLook = z.infer<typeof figureLook>;
export type LandscapeLook = z.infer<typeof landscapeLook>;
export type Setup = z.infer<typeof setupSchema>;
export type CharacterSetup = z.infer<typeof characterSetup>;
export type CampaignOrder = z.infer<typeof orderSchema>;
