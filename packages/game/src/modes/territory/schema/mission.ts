// The keys that make a set-up a mission.
import { cell, displayName, rowId, table, wholeNumber } from "@salient/runtime/kit";
import * as z from "zod";
import { action, directive, line } from "./actions.ts";
import { condition, MAX_PARTS, playerNumber, radius } from "./conditions.ts";
import { MAX_TURNS } from "./limits.ts";

const MAX_PARAGRAPH = 5000;
const MAX_TRIGGERS = 200;

const paragraph = z.string().min(1).max(MAX_PARAGRAPH);

const area = z.strictObject({
  at: cell,
  to: cell.describe("The opposite corner of a rectangle.").optional(),
  radius: radius.optional(),
  name: displayName.describe("A label on the map. Without one, nothing is drawn.").optional(),
});

const objective = z.strictObject({
  id: rowId.describe("A name by which the mission speaks of it.").optional(),
  text: line.describe("What the player reads."),
  player: playerNumber.describe("Whose it is, with their allies; 0 by default.").optional(),
  done: condition.describe("It is done once this is met.").optional(),
  failed: condition.describe("It fails once this is met.").optional(),
  optional: z.boolean().describe("It neither wins nor loses the match.").optional(),
  hidden: z.boolean().describe("It is neither shown nor judged until it is revealed.").optional(),
});

const trigger = z.strictObject({
  id: rowId.describe("A name by which the mission speaks of it.").optional(),
  when: condition.describe("It fires once this is met."),
  // biome-ignore lint/suspicious/noThenProperty: a list, which no `await` mistakes for a promise
  then: z.array(action).min(1).max(MAX_PARTS).describe("What it does, in order."),
  repeat: z
    .union([wholeNumber(1, MAX_TURNS, "Turns."), z.boolean()])
    .describe("It may fire again: after so many turns, or with true in any turn.")
    .optional(),
});

export const missionSchema = z
  .strictObject({
    title: displayName.describe("The mission's name, above its briefing and objectives."),
    briefing: z
      .union([paragraph, z.array(paragraph).min(1).max(MAX_PARTS)])
      .describe("What the players read first: text, or a list of paragraphs."),
    areas: table(area, "Named places."),
    objectives: z
      .array(z.union([line, objective]))
      .max(MAX_PARTS)
      .describe("What the players are to do. Text alone stands for an objective of player 0."),
    triggers: z.array(trigger).max(MAX_TRIGGERS).describe("What happens, and when."),
    bots: z.array(directive).max(MAX_PARTS).describe("The stances in which the bots begin."),
    victory: z.boolean().describe("With false, HQs and territory decide nothing."),
  })
  .partial();

export type MissionKeys = z.infer<typeof missionSchema>;
export type Area = z.infer<typeof area>;
export type Objective = z.infer<typeof objective>;
export type Trigger = z.infer<typeof trigger>;
