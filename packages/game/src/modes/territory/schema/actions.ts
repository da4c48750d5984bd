// What a mission's triggers can do.
import { type BattleOrder, MAX_GOLD } from "@salient/ecs-core";
import { cell, rowId, wholeNumber } from "@salient/runtime/kit";
import * as z from "zod";
import { filter, objectiveId, pieceName, place, playerNumber } from "./conditions.ts";
import { MAX_STACK } from "./limits.ts";
import { ORDERS } from "./order.ts";
import { hitPoints } from "./rows.ts";

const MAX_LINE = 500;
const MAX_SPEAKER = 60;

export const STANCES = ["guard", "raid", "pursue", "idle", "free"] as const;

export const line = z.string().min(1).max(MAX_LINE);
const listener = playerNumber.describe("Only for this player and their allies.").optional();
const newOwner = playerNumber.nullable().describe("A player, or null for a neutral building.");

export const directive = z
  .strictObject({
    player: playerNumber,
    stance: z.enum(STANCES).describe("What the bot does with its units."),
    named: rowId.describe("Only with the units of this name.").optional(),
    ...place,
    objective: objectiveId.describe("The objective to pursue.").optional(),
  })
  .meta({ id: "directive" });

export type MissionOrder = BattleOrder & { readonly player: number; readonly named?: string };

const [firstOrder, ...otherOrders] = ORDERS.map(({ shape }) =>
  z.strictObject({
    player: playerNumber,
    ...shape,
    ...("from" in shape && { named: rowId.describe("Picks the units of this name.").optional() }),
  }),
);
const order = z
  .discriminatedUnion("order", [firstOrder, ...otherOrders])
  .meta({ id: "order" }) as z.ZodType as z.ZodType<MissionOrder>;

export const action = z
  .strictObject({
    spawn: z
      .strictObject({
        type: rowId.describe("A row of the units table."),
        owner: playerNumber,
        at: cell,
        count: wholeNumber(1, MAX_STACK, "How many; 1 by default.").optional(),
        hp: hitPoints.optional(),
        name: pieceName.optional(),
        advance: cell.describe("They advance to this tile.").optional(),
      })
      .describe("New units, on the tile or as near to it as there is room."),
    build: z
      .strictObject({
        type: rowId.describe("A row of the buildings table."),
        owner: newOwner.optional(),
        at: cell,
        name: pieceName.optional(),
      })
      .describe("A new building, if the tile is free."),
    remove: z.strictObject(filter).describe("Destroys these units and buildings."),
    owner: z.strictObject({ ...filter, to: newOwner }).describe("These pieces change hands."),
    terrain: z
      .strictObject({ type: rowId.describe("A row of the terrain table."), ...place })
      .describe("Changes each tile of the place, unless that would strand a piece."),
    gold: z
      .strictObject({
        player: playerNumber,
        amount: wholeNumber(-MAX_GOLD, MAX_GOLD, "Below 0, it takes as much as there is."),
      })
      .describe("Gives gold."),
    order: order.describe("Gives an order for a player. One that the rules refuse does nothing."),
    tell: directive.describe("Gives a bot a new stance."),
    say: z
      .union([
        line,
        z.strictObject({
          text: line.describe("What is said."),
          speaker: z.string().min(1).max(MAX_SPEAKER).describe("Who says it.").optional(),
          to: listener,
        }),
      ])
      .describe("Shows a message."),
    look: z
      .union([cell, z.strictObject({ at: cell, to: listener })])
      .describe("Points the camera."),
    reveal: objectiveId.describe("Shows a hidden objective."),
    complete: objectiveId.describe("Marks an objective as done."),
    fail: objectiveId.describe("Marks an objective as failed."),
    win: playerNumber.describe("This player wins, with their allies."),
    lose: playerNumber.describe("This player is out, with their allies."),
  })
  .partial()
  .meta({ id: "action" });

export type Action = z.infer<typeof action>;
export type Directive = z.infer<typeof directive>;
