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

/** Items raise no figure beyond this. */
export const MAX_FIGURE = 999;
const MAX_SIDE = 32;
const MAX_ENERGY = 1000;

const hp = wholeNumber(1, MAX_FIGURE, "Hit points. At 0 or less the creature loses.");
const attack = wholeNumber(0, MAX_FIGURE, "The hp that its skill takes from an enemy in the area.");
const speed = wholeNumber(1, MAX_FIGURE, "How far a move may go, across plus down.");

const skill = z.strictObject({
  name: displayName,
  shape: z
    .enum(["columns", "star", "square", "rows"])
    .describe(
      "The area: `size` random columns; the row, column and diagonals up to `size` cells away; " +
        "the square up to `size` cells away; or the own row and `size` rows on either side.",
    ),
  size: wholeNumber(0, MAX_SIDE, "How large the shape is."),
});

const creature = z.strictObject({
  name: displayName,
  art: z
    .enum(["storm", "leaf", "tide", "flame"])
    .describe("Its picture, and the look and sound of its skill."),
  hp,
  attack,
  speed,
  energy: wholeNumber(0, MAX_ENERGY, "The energy that each move charges."),
  skill: skill.describe("Its only way to do damage."),
});

const item = z.strictObject({
  name: displayName,
  art: z.enum(["heart", "sword", "boots", "battery"]).describe("Its picture."),
  raises: z.enum(["hp", "attack", "speed", "energy"]).describe("The figure that it adds to."),
  amount: wholeNumber(1, MAX_FIGURE, "How much it adds. For energy, this many moves' worth."),
});

export const tablesSchema = z.strictObject({
  creatures: table(creature, "The creatures that players pick from.").refine(
    hasRows,
    "There must be at least one creature.",
  ),
  items: table(item, "What may appear on the board. Each kind is equally likely."),
  rules: z
    .strictObject({
      width: wholeNumber(2, MAX_SIDE, "The number of columns."),
      height: wholeNumber(2, MAX_SIDE, "The number of rows."),
      fullEnergy: wholeNumber(1, MAX_ENERGY, "The most energy a creature holds. A skill needs it."),
      itemEvery: wholeNumber(1, 1000, "An item appears after this many turns of the fight."),
      easyBoldHp: wholeNumber(0, MAX_FIGURE, "The hp that the easy computer needs to close in."),
      turnLimit: turnLimitField,
    })
    .describe("The board and the pace of the duel."),
});

const entrant = z
  .strictObject({
    type: rowId.describe("A row of `creatures`. Without it, the player picks one."),
    at: cell.describe("Where it starts, in place of its corner."),
    hp,
    attack,
    speed,
    energy: wholeNumber(0, MAX_ENERGY, "The energy that it starts with."),
  })
  .partial();

export const setupSchema = z
  .strictObject({
    creatures: z.array(entrant).max(2).describe("Each player's creature, and how it starts."),
    items: z
      .array(
        z.strictObject({
          type: rowId.describe("A row of `items`."),
          at: cell.describe("Where it lies."),
        }),
      )
      .max(MAX_SIDE * MAX_SIDE)
      .describe("The items on the board at the start."),
  })
  .partial();

export const orderSchema = z.discriminatedUnion("order", [
  z.strictObject({
    order: z.literal("pick").describe("Chooses the player's creature."),
    creature: rowId.describe("A row of `creatures`."),
  }),
  z.strictObject({
    order: z.literal("move").describe("Moves the creature, which charges its energy."),
    to: cell.describe("Where it goes."),
  }),
  z.strictObject({ order: z.literal("skill").describe("Spends full energy on the skill.") }),
]);

export type DuelTables = z.infer<typeof tablesSchema>;
export type DuelSetup = z.infer<typeof setupSchema>;
export type DuelOrder = z.infer<typeof orderSchema>;
export type CreatureRow = z.infer<typeof creature>;
export type ItemRow = z.infer<typeof item>;
export type Skill = z.infer<typeof skill>;
