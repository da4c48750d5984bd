import { hashJson, type Json, type Mode, type Order, type Turn } from "@salient/ecs-core";
import type { ChatLine, Command } from "@salient/runtime";
import { ApiError } from "../api-error.ts";
import type { Position, Stance } from "../work/position.ts";
import type { Played } from "../work/steps.ts";
import type { BotPlans, Opening } from "./entries.ts";
import { Seating } from "./seating.ts";

const DEFAULT_LEVEL = "normal";
const KEPT_CHAT_LINES = 100;

/**
 * All that a match's journal amounts to, as plain data. It runs no rules and checks nothing, and
 * knows nothing of disks, clocks or sockets.
 */
export class HostedMatch {
  readonly mode: Mode;
  readonly opening: Opening;
  readonly seating: Seating;
  rematchId: string | null = null;
  readonly #hashes: string[];
  readonly #history: string[] = [];
  /** A checksum of each command that was carried out, by seat, turn and id. */
  readonly #receipts = new Map<string, string>();
  /** The turns that each seat has ended. */
  readonly #ended: readonly Set<number>[];
  /** The turn in which each seat that has resigned did so. */
  readonly #resigned = new Map<number, number>();
  readonly #forfeited = new Set<number>();
  readonly #wantRematch = new Set<number>();
  #position: Position;
  #pending: (readonly Order[])[];
  #memories: readonly Json[];
  #chat: readonly ChatLine[] = [];
  #isPaused: boolean;

  constructor(mode: Mode, opening: Opening, position: Position) {
    this.mode = mode;
    this.opening = opening;
    this.seating = new Seating(opening.seats);
    this.#position = position;
    this.#hashes = [position.hash];
    this.#ended = opening.seats.map(() => new Set());
    this.#pending = opening.seats.map(() => []);
    this.#memories = opening.seats.map(() => null);
    this.#isPaused = opening.isPaused;
  }

  get position(): Position {
    return this.#position;
  }

  get turn(): number {
    return this.#history.length + 1;
  }

  get isOver(): boolean {
    return this.#position.snapshot.outcome !== null;
  }

  /** Each resolved turn, as JSON. It holds no pending order and no dice to come. */
  get history(): readonly string[] {
    return this.#history;
  }

  get hashes(): readonly string[] {
    return this.#hashes;
  }

  get memories(): readonly Json[] {
    return this.#memories;
  }

  get chat(): readonly ChatLine[] {
    return this.#chat;
  }

  get isPaused(): boolean {
    return this.#isPaused;
  }

  /** Whether so many have resigned that this turn only has to say who has won. */
  get isConceded(): boolean {
    return this.#resigning().length > 0 && this.#countTeams(this.#playersLeft()) <= 1;
  }

  get isRematchAgreed(): boolean {
    const people = [...this.seating.members.keys()];
    return people.length > 0 && people.every((player) => this.#wantRematch.has(player));
  }

  stanceOf<Player extends number | null>(player: Player): Stance & { readonly player: Player } {
    const pending = player === null ? [] : this.#pending[player];
    return { position: this.#position, player, pending };
  }

  isReady(player: number): boolean {
    return this.#ended[player].has(this.turn);
  }

  hasResigned(player: number): boolean {
    return this.#resigned.has(player);
  }

  hasForfeited(player: number): boolean {
    return this.#forfeited.has(player);
  }

  wantsRematch(player: number): boolean {
    return this.#wantRematch.has(player);
  }

  /** Whether a seat is still in the match, even if it is not its turn. */
  isPlaying(player: number): boolean {
    return !this.isOver && !this.hasResigned(player) && this.#playersLeft().includes(player);
  }

  /** The people who may give orders this turn. */
  activePeople(): number[] {
    return this.#position.active.filter((player) => this.seating.kinds[player] === "human");
  }

  /** Whether this command was carried out before. Throws if its id was, with other contents. */
  isRetry(player: number, command: Command): boolean {
    if (command.type === "end" && this.#ended[player].has(command.turn)) return true;
    if (command.type === "resign" && this.hasResigned(player)) return true;
    const receipt = this.#receipts.get(receiptKey(player, command));
    if (receipt === undefined) return false;
    if (receipt === hashJson(command)) return true;
    throw new ApiError(409, "id-reused", "That id was used for something else in this turn.");
  }

  /** A game that cannot take one side out would end for all, so there a bot plays that side on. */
  adapt(asker: number, command: Command): Command {
    const isForfeit = command.type === "seat" && command.action === "forfeit";
    if ((command.type !== "resign" && !isForfeit) || this.mode.withdraw) return command;
    const player = isForfeit ? command.player : asker;
    const others = this.#playersLeft().filter((other) => other !== player);
    if (this.#countTeams(others) <= 1) return command;
    return { type: "seat", id: command.id, turn: command.turn, player, action: "bot" };
  }

  /** Carries out a command that has been checked and adapted. It does not look at the position. */
  apply(player: number, command: Command): void {
    this.#receipts.set(receiptKey(player, command), hashJson(command));
    switch (command.type) {
      case "orders": {
        const orders = command.orders.map((order) => this.mode.schemas.order.parse(order));
        this.#pending[player] = [...this.#pending[player], ...orders];
        const hasMoved = this.mode.turns === "alternating" && orders.length > 0;
        if (hasMoved) this.#ended[player].add(this.turn);
        break;
      }
      case "undo":
        this.#pending[player] = this.#pending[player].slice(0, -1);
        break;
      case "end":
        this.#ended[player].add(this.turn);
        break;
      case "resume":
        this.#ended[player].delete(this.turn);
        // An alternating turn is its one order.
        if (this.mode.turns === "alternating") this.#pending[player] = [];
        break;
      case "pause":
        this.#isPaused = command.isPaused;
        break;
      case "resign":
        this.#resign(player);
        break;
      case "seat":
        if (command.action === "forfeit" && command.player !== player)
          this.#forfeited.add(command.player);
        if (command.action === "forfeit") this.#resign(command.player);
        else if (command.action === "open") this.#vacate(command.player, "human");
        else this.#vacate(command.player, command.level ?? DEFAULT_LEVEL);
        break;
      case "rematch":
        if (command.isWanted === false) this.#wantRematch.delete(player);
        else this.#wantRematch.add(player);
        break;
      case "chat": {
        const number = (this.#chat.at(-1)?.number ?? 0) + 1;
        const line = { number, player, text: command.text };
        this.#chat = [...this.#chat, line].slice(-KEPT_CHAT_LINES);
      }
    }
  }

  /** The turn as it would be played now. */
  draftTurn(bots: BotPlans, dice: readonly number[]): Turn {
    const own = this.#pending.flatMap((orders, player) =>
      orders.map((order) => ({ player, order })),
    );
    const resigned = this.#resigning();
    return { orders: [...own, ...bots.orders], dice, ...(resigned.length > 0 && { resigned }) };
  }

  advance({ position, turn }: Played, memories: readonly Json[]): void {
    this.#position = position;
    this.#history.push(JSON.stringify(turn));
    this.#hashes.push(position.hash);
    this.#pending = this.#pending.map(() => []);
    this.#memories = memories;
  }

  #resign(player: number): void {
    this.#resigned.set(player, this.turn);
    this.#pending[player] = [];
    this.#ended[player].add(this.turn);
  }

  #vacate(player: number, kind: string): void {
    this.seating.vacate(player, kind);
    this.#pending[player] = [];
    this.#ended[player].delete(this.turn);
  }

  #resigning(): number[] {
    return [...this.#resigned].flatMap(([player, turn]) => (turn === this.turn ? [player] : []));
  }

  #playersLeft(): number[] {
    const { active, teams } = this.#position;
    const players = this.mode.turns === "simultaneous" ? active : [...teams.keys()];
    const resigning = this.#resigning();
    return players.filter((player) => !resigning.includes(player));
  }

  #countTeams(players: readonly number[]): number {
    return new Set(players.map((player) => this.#position.teams[player])).size;
  }
}

/** An `end` may repeat the id of another command. */
function receiptKey(player: number, { type, turn, id }: Command): string {
  return `${player} ${turn} ${type === "end"} ${id}`;
}
