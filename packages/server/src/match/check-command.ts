// What a seat may ask for, and when. Whether an order is legal is for the rules to say.
import { botsOf, type Mode } from "@salient/ecs-core";
import type { Command, Seat } from "@salient/runtime";
import { ApiError } from "../api-error.ts";
import type { Limits } from "../limits.ts";
import type { HostedMatch } from "./hosted-match.ts";

/** How many turns late an order may be, and still be carried into the present one. */
const CARRY_TURNS = 10;

interface Context {
  readonly hosted: HostedMatch;
  readonly limits: Limits;
  /** Until the others may take a seat whose holder is away; `null` if they may not. */
  graceMs(player: number): number | null;
}

/** Throws an `ApiError` if the command may not be carried out. */
export function checkCommand(context: Context, player: number, command: Command): void {
  const { hosted, limits } = context;
  const { pending } = hosted.stanceOf(player);
  if (command.type === "chat" || command.type === "pause") return;
  if (command.type === "rematch") {
    if (!hosted.isOver) refuse("match-not-over", "A rematch has to wait for the end.");
    if (hosted.rematchId) refuse("rematch-agreed", "The rematch has been agreed already.");
    return;
  }
  if (hosted.isOver) refuse("match-over", "The match is over.");
  if (command.type === "seat") {
    checkSeatChange(context, player, command);
    return;
  }
  if (command.type === "resign") {
    checkResigning(hosted, player);
    return;
  }
  checkTiming(hosted, player, command);
  if (command.type === "undo" && pending.length === 0) {
    refuse("nothing-to-undo", "You have no order to take back.");
  }
  if (command.type === "orders" && pending.length + command.orders.length > limits.ordersPerTurn) {
    const reason = `A seat may give ${limits.ordersPerTurn} orders in a turn.`;
    throw new ApiError(413, "too-many-orders", reason);
  }
}

export function checkLevel(mode: Mode, level: Seat): void {
  const bots = botsOf(mode);
  if (bots.has(level)) return;
  const levels = [...bots.keys()].join(", ");
  const reason = `${mode.name} has no bot ${JSON.stringify(level)}. Its levels are ${levels}.`;
  throw new ApiError(400, "bad-request", reason);
}

function checkTiming(hosted: HostedMatch, player: number, command: Command): void {
  const late = hosted.turn - command.turn;
  const isCarried = command.type === "orders" && command.carry === true && late <= CARRY_TURNS;
  const now = `This is turn ${hosted.turn}.`;
  if (late < 0) refuse("future-turn", `Turn ${command.turn} has not begun. ${now}`);
  if (late > 0 && !isCarried) refuse("past-turn", `Turn ${command.turn} has been played. ${now}`);
  if (hosted.hasResigned(player)) refuse("out-of-match", "You have resigned.");
  if (!hosted.position.active.includes(player)) {
    refuse("not-your-turn", "You have no part in this turn.");
  }
  if (hosted.isReady(player) && !isCarried && command.type !== "resume") {
    refuse("turn-ended", "You have ended this turn.");
  }
}

function checkResigning(hosted: HostedMatch, player: number): void {
  if (hosted.turn === 1 && !hosted.seating.isFull) {
    refuse("match-not-begun", "The match has not begun. It can be cancelled instead.");
  }
  if (!hosted.isPlaying(player)) refuse("out-of-match", `Seat ${player} is out of the match.`);
}

function checkSeatChange(
  { hosted, graceMs }: Context,
  asker: number,
  { player, action, level }: Extract<Command, { type: "seat" }>,
): void {
  const { seating } = hosted;
  if (level !== undefined) checkLevel(hosted.mode, level);
  if (seating.kinds[player] !== "human") {
    refuse("not-a-person", `Seat ${player} is not one for a person.`);
  }
  if (action === "forfeit") {
    checkResigning(hosted, player);
    // It would hold the match in its lobby for good.
    if (seating.isOpen(player)) refuse("seat-open", "An open seat can be given to a bot.");
  }
  if (hosted.hasResigned(player)) refuse("out-of-match", `Seat ${player} has resigned.`);
  if (player === asker || seating.isOpen(player)) return;
  const ms = graceMs(player);
  if (ms === null) refuse("seat-not-absent", `The match is not held up by seat ${player}.`);
  if (ms > 0) refuse("seat-not-absent", `Seat ${player} has ${Math.ceil(ms / 1000)} s to return.`);
}

function refuse(code: string, reason: string): never {
  throw new ApiError(409, code, reason);
}
