import { currentTurn, hashJson, InputError, type Json, Match, type Mode } from "@salient/ecs-core";
import { type Command, type Replay, validate } from "@salient/runtime";
import { ApiError } from "../api-error.ts";
import type { BotPlans, Member, Opening } from "./entries.ts";
import { Seating } from "./seating.ts";

/** How many turns late an order may be, and still be carried into the present one. */
const CARRY_TURNS = 10;

/** A match with its seats and its record of commands. It knows nothing of disks, clocks or sockets. */
export class HostedMatch {
  readonly opening: Opening;
  readonly match: Match;
  readonly seating: Seating;
  readonly #hashes: string[];
  /** A checksum of each command that was carried out, by seat, turn and id. */
  readonly #receipts = new Map<string, string>();
  /** The turns that each seat has ended. */
  readonly #ended: readonly Set<number>[];
  #memories: readonly Json[];
  #isPaused: boolean;

  constructor(mode: Mode, opening: Opening) {
    this.opening = opening;
    this.match = new Match(mode, opening.config);
    this.seating = new Seating(opening.seats);
    this.#hashes = [this.match.hash()];
    this.#ended = opening.seats.map(() => new Set());
    this.#memories = opening.seats.map(() => null);
    this.#isPaused = opening.isPaused;
  }

  get turn(): number {
    return currentTurn(this.match.world);
  }

  get hash(): string {
    return this.#hashes[this.#hashes.length - 1];
  }

  get memories(): readonly Json[] {
    return this.#memories;
  }

  get isPaused(): boolean {
    return this.#isPaused;
  }

  seat(player: number, member: Member): void {
    this.seating.seat(player, member);
    this.match.prepare(player);
  }

  isReady(player: number): boolean {
    return this.#ended[player].has(this.turn);
  }

  /** The people who may give orders this turn. */
  activePeople(): number[] {
    return this.match.activePlayers().filter((player) => this.opening.seats[player] === "human");
  }

  /** Whether this command was carried out before. Throws if its id was, with other contents. */
  isRetry(player: number, command: Command): boolean {
    if (command.type === "end") return this.#ended[player].has(command.turn);
    const receipt = this.#receipts.get(receiptKey(player, command));
    if (receipt === undefined) return false;
    if (receipt === hashJson(command)) return true;
    throw new ApiError(409, "id-reused", "That id was used for something else in this turn.");
  }

  /** Carries out the whole command, or throws an `ApiError` and changes nothing. */
  carryOut(player: number, command: Command): void {
    if (command.type === "pause") {
      this.#isPaused = command.isPaused;
    } else {
      this.#checkTiming(player, command);
      if (command.type === "orders") this.#submit(player, command.orders);
      if (command.type === "undo" && !this.match.undo(player)) {
        throw new ApiError(409, "nothing-to-undo", "You have no order to take back.");
      }
      const hasMoved =
        this.match.mode.turns === "alternating" && this.match.pendingOrders(player).length > 0;
      if (command.type === "end" || hasMoved) this.#ended[player].add(this.turn);
    }
    if (command.type !== "end") this.#receipts.set(receiptKey(player, command), hashJson(command));
  }

  /** Throws if the rules would refuse the orders. */
  tryOut(player: number, orders: readonly Json[]): void {
    this.#submit(player, orders);
    this.#takeBack(player, orders.length);
  }

  playTurn(bots: BotPlans, dice: readonly number[]): void {
    this.match.playTurn({ orders: [...this.match.pendingTurn().orders, ...bots.orders], dice });
    this.#memories = bots.memories;
    this.#hashes.push(this.match.hash());
  }

  /** The resolved turns alone, so it holds no pending order and no dice to come. */
  replay(): Replay {
    const { mode, config, seats } = this.opening;
    return { mode, config, seats, turns: [...this.match.history], hashes: [...this.#hashes] };
  }

  #checkTiming(player: number, command: Command): void {
    const late = this.turn - command.turn;
    const isCarried = command.type === "orders" && command.carry === true && late <= CARRY_TURNS;
    if (this.match.world.outcome) throw new ApiError(409, "match-over", "The match is over.");
    if (late < 0) {
      const reason = `Turn ${command.turn} has not begun. This is turn ${this.turn}.`;
      throw new ApiError(409, "future-turn", reason);
    }
    if (late > 0 && !isCarried) {
      const reason = `Turn ${command.turn} has been played. This is turn ${this.turn}.`;
      throw new ApiError(409, "past-turn", reason);
    }
    if (!this.match.activePlayers().includes(player)) {
      throw new ApiError(409, "not-your-turn", "You have no part in this turn.");
    }
    if (this.isReady(player) && !isCarried) {
      throw new ApiError(409, "turn-ended", "You have ended this turn.");
    }
  }

  #submit(player: number, orders: readonly Json[]): void {
    for (const [index, order] of orders.entries()) {
      const refusal = this.match.submit(player, order);
      if (!refusal) continue;
      this.#takeBack(player, index);
      const reason = this.#explainShape(order) ?? refusal.reason;
      throw new ApiError(422, refusal.code, reason, index);
    }
  }

  /** What a malformed order has and what it may have, in the words of every other bad request. */
  #explainShape(order: Json): string | null {
    const { problems } = validate(this.match.mode.schemas.order, order);
    if (problems.length === 0) return null;
    return `The order is malformed. ${new InputError(problems.slice(0, 1)).message}`;
  }

  #takeBack(player: number, orders: number): void {
    for (let taken = 0; taken < orders; taken++) this.match.undo(player);
  }
}

function receiptKey(player: number, { turn, id }: Command): string {
  return `${player} ${turn} ${id}`;
}
