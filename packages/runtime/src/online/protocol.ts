// What a match server and its clients say to each other.
import type {
  Cell,
  GameEvent,
  Json,
  MatchConfig,
  Order,
  Refusal,
  SnapshotJson,
  Turn,
} from "@salient/ecs-core";
import * as z from "zod";
import { MAX_SEAT_LENGTH } from "../seat.ts";
import { MAX_CHAT_LENGTH } from "./server-info.ts";

const MAX_ID_LENGTH = 64;
const MAX_TOKEN_LENGTH = 200;

export const seatSchema = z
  .string()
  .max(MAX_SEAT_LENGTH)
  .describe("`human`, or a bot's level: `easy`, `normal`, `hard` or another that the mode lists.");

/** One line that a person has typed. Every language's regular expressions can read the pattern. */
export function lineSchema(maxLength: number): z.ZodString {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it keeps out.
  const printable = /^[^\x00-\x1f\x7f-\x9f]*$/;
  return z.string().min(1).max(maxLength).regex(printable, "It cannot hold control characters.");
}

export const statusSchema = z.object({
  id: z.string(),
  mode: z.string(),
  mods: z.array(z.string()).readonly().describe("The names of the mods in the rules."),
  phase: z
    .enum(["lobby", "playing", "over", "stopped"])
    .describe("`lobby` while a seat is open. `stopped` if the match has outgrown a limit."),
  turn: z.int().describe("The turn that takes orders now, counted from 1."),
  seats: z.array(
    z.object({
      kind: z.string().describe('"human", or the level of a bot.'),
      name: z.string().nullable(),
      team: z
        .int()
        .describe("The first seat of its team, which `outcome.winner` names if it wins."),
      isOpen: z.boolean().describe("Nobody has taken it yet."),
      isAway: z.boolean(),
      isActive: z.boolean().describe("It may give orders this turn."),
      isReady: z.boolean().describe("It has ended this turn."),
      hasResigned: z.boolean(),
      hasForfeited: z.boolean().describe("The others had it resign, as it stayed away."),
      wantsRematch: z.boolean(),
      graceMs: z
        .int()
        .nullable()
        .describe("While the match waits for a seat that is away: until the others may take it."),
    }),
  ),
  spectators: z.int(),
  turnMs: z.int().nullable(),
  isPaused: z.boolean(),
  msLeft: z.int().nullable().describe("Until the clock ends this turn, while it is running."),
  hasFog: z.boolean().describe("Each seat gets its own view alone. It lifts at the end."),
  isStalled: z.boolean().describe("The rules failed to play this turn. They will be tried again."),
  rematchId: z.string().nullable().describe("The agreed rematch. Your token holds a seat in it."),
});

export const chatLineSchema = z.object({
  number: z.int().describe("Counts the match's lines from 1."),
  player: z.int(),
  text: z.string(),
});

const stamp = {
  id: z
    .string()
    .min(1)
    .max(MAX_ID_LENGTH)
    .describe("Of your choice, and new within the turn. A retry repeats it, and is applied once."),
  turn: z.int().min(1).describe("The turn that this is meant for."),
};

export const commandSchemas = {
  orders: z.strictObject({
    ...stamp,
    // The match checks each one, so that a malformed order is refused like any other.
    orders: z.array(z.custom<Json>()),
    carry: z
      .boolean()
      .describe("If the clock has just ended that turn, give the orders in the present one.")
      .optional(),
  }),
  undo: z.strictObject(stamp),
  end: z.strictObject(stamp),
  resume: z.strictObject(stamp),
  pause: z.strictObject({ ...stamp, isPaused: z.boolean() }),
  resign: z.strictObject(stamp),
  seat: z.strictObject({
    ...stamp,
    player: z.int().min(0).describe("The seat."),
    action: z
      .enum(["bot", "open", "forfeit"])
      .describe("Gives it to a bot, opens it to whoever has the link, or has it resign."),
    level: seatSchema.describe("The bot's level. By default, `normal`.").optional(),
  }),
  rematch: z.strictObject({
    ...stamp,
    isWanted: z.boolean().describe("`false` takes the offer back.").optional(),
  }),
  chat: z.strictObject({ ...stamp, text: lineSchema(MAX_CHAT_LENGTH) }),
};

const commandSchema = z.discriminatedUnion("type", [
  commandSchemas.orders.extend({ type: z.literal("orders") }),
  commandSchemas.undo.extend({ type: z.literal("undo") }),
  commandSchemas.end.extend({ type: z.literal("end") }),
  commandSchemas.resume.extend({ type: z.literal("resume") }),
  commandSchemas.pause.extend({ type: z.literal("pause") }),
  commandSchemas.resign.extend({ type: z.literal("resign") }),
  commandSchemas.seat.extend({ type: z.literal("seat") }),
  commandSchemas.rematch.extend({ type: z.literal("rematch") }),
  commandSchemas.chat.extend({ type: z.literal("chat") }),
]);

export const clientMessageSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("hello"), token: z.string().max(MAX_TOKEN_LENGTH).optional() }),
  z.strictObject({ type: z.literal("sync"), driftedAt: z.int().min(0).optional() }),
  z.strictObject({
    type: z.literal("ping"),
    at: z.tuple([z.int().min(0), z.int().min(0)]).readonly(),
  }),
  ...commandSchema.options,
]);

export type MatchStatus = z.infer<typeof statusSchema>;
export type SeatStatus = MatchStatus["seats"][number];
export type ChatLine = z.infer<typeof chatLineSchema>;
/** What a seated player can ask of a match. */
export type Command = z.infer<typeof commandSchema>;
export type ClientMessage = z.infer<typeof clientMessageSchema>;

/** The answer to `sync`: all that a client needs to follow the match from here. */
export interface StateMessage {
  readonly type: "state";
  readonly player: number | null;
  readonly config: MatchConfig;
  readonly snapshot: SnapshotJson;
  readonly pending: readonly Order[];
  readonly status: MatchStatus;
  /** The latest lines. Spectators get none. */
  readonly chat: readonly ChatLine[];
}

export interface TurnMessage {
  readonly type: "turn";
  readonly turn: Turn;
  /** Of the world after the turn. */
  readonly hash: string;
  readonly status: MatchStatus;
}

/** In place of a turn, under fog: what this client witnessed of it, and its view afterwards. */
export interface ViewMessage {
  readonly type: "view";
  readonly events: readonly GameEvent[];
  readonly snapshot: SnapshotJson;
  readonly status: MatchStatus;
}

export type ServerMessage =
  | StateMessage
  | TurnMessage
  | ViewMessage
  | { readonly type: "ping"; readonly player: number; readonly at: Cell }
  | { readonly type: "status"; readonly status: MatchStatus }
  /** The command is on disk. `pending` is all that the seat has ordered for the present turn. */
  | { readonly type: "ack"; readonly id: string; readonly pending: readonly Order[] }
  | ({ readonly type: "refused"; readonly id: string } & Refusal)
  /** The seat's orders have been changed from somewhere else. */
  | { readonly type: "draft"; readonly pending: readonly Order[] }
  | { readonly type: "chat"; readonly line: ChatLine }
  /** The server is closing the socket. */
  | ({ readonly type: "error"; readonly mayRetry: boolean } & Refusal)
  | { readonly type: "beat" };

/** The turn that a query waits for. */
export const awaitedTurnSchema = z.coerce
  .number()
  .int()
  .min(1)
  .describe("Answers when this turn has begun, the match has ended, or `waitMs` has passed.")
  .optional();

export const outcomeSchema = z
  .object({ winner: z.int().nullable(), reason: z.string() })
  .nullable()
  .describe("`null` until the match is over. A draw has no winner.");
