import type { Cell, Json } from "@salient/ecs-core";
import type { Command, MatchStatus, ServerMessage } from "@salient/runtime";
import pLimit from "p-limit";
import { ApiError, type Log } from "../api-error.ts";
import { drawDice, hashSecret } from "../secrets.ts";
import type { Journal } from "../storage/journal.ts";
import { Audience, type Visitor } from "./audience.ts";
import { planBots } from "./bot-plans.ts";
import { checkCommand } from "./check-command.ts";
import type { BotPlans, Entry } from "./entries.ts";
import type { HostedMatch } from "./hosted-match.ts";
import type { Recovered } from "./recover.ts";
import type { Referee, RefereeServices } from "./referee.ts";
import { badToken } from "./seating.ts";
import { describeSeats, graceMs, outgrownLimit } from "./status.ts";
import { TurnScheduler } from "./turn-scheduler.ts";
import { Waiters } from "./waiters.ts";

export interface RoomServices extends RefereeServices {
  readonly log: Log;
  /** The room's journal has failed. Returns what to tell its clients. */
  onFault(room: Room, fault: unknown): ApiError;
  /** Returns the new match's id. */
  createRematch(hosted: HostedMatch): Promise<string>;
}

export interface Joining {
  readonly token: string;
  readonly name: string | null;
  readonly player?: number;
  /** If they are refused, the seat stays open. */
  readonly orders: readonly Json[];
}

/**
 * A match that is in memory. It takes one change at a time, and can be read while the rules work on
 * one. Every change goes to its journal, and nothing leaves the room before the changes that led to
 * it are on disk: no client ever sees what a crash could take back.
 */
export class Room {
  readonly id: string;
  readonly hosted: HostedMatch;
  readonly referee: Referee;
  readonly #journal: Journal<Entry>;
  readonly #services: RoomServices;
  readonly #audience: Audience;
  readonly #scheduler: TurnScheduler;
  readonly #waiters = new Waiters();
  readonly #changes = pLimit(1);
  #announced = "";
  #isTurnQueued = false;
  #closedBy: ApiError | null = null;

  constructor({ hosted, referee }: Recovered, journal: Journal<Entry>, services: RoomServices) {
    this.id = referee.subject.matchId;
    this.hosted = hosted;
    this.referee = referee;
    this.#journal = journal;
    this.#services = services;
    this.#audience = new Audience(services.limits);
    this.#scheduler = new TurnScheduler(hosted, {
      isPlaying: () => !this.#closedBy && this.#phase() === "playing",
      isPresent: (player) => this.#audience.isPresent(player),
      planBots: () => planBots(referee.subject, hosted, services),
      onProgress: () => this.refresh(),
    });
  }

  get isIdle(): boolean {
    return this.#audience.isIdle && this.#waiters.isEmpty;
  }

  get isSpent(): boolean {
    return this.#phase() === "over" && this.#audience.visitors.length === 0;
  }

  status(): MatchStatus {
    const { opening, turn, isPaused, rematchId } = this.hosted;
    return {
      id: this.id,
      mode: opening.mode,
      mods: opening.mods,
      phase: this.#phase(),
      turn,
      seats: describeSeats(this.hosted, this.#audience),
      spectators: this.#audience.at(null).length,
      turnMs: opening.turnMs,
      isPaused,
      msLeft: this.#scheduler.msLeft,
      hasFog: this.hosted.position.hasFog,
      isStalled: this.#scheduler.isStalled,
      rematchId,
    };
  }

  /** Resolves once every change so far is on disk. */
  async synced(): Promise<void> {
    await this.#journal.synced().catch((fault: unknown) => {
      throw this.#fail(fault);
    });
  }

  /** Notes a request from a seat or a spectator. */
  attend(player: number | null): void {
    this.#audience.noteRequest(player);
    this.refresh();
  }

  /** Returns the seat. A token that holds one already gets it again. */
  join({ token, name, player: wanted, orders }: Joining): Promise<number> {
    return this.#change(async () => {
      const { seating, turn } = this.hosted;
      const holder = seating.holderOf(token);
      if (holder !== undefined) return holder;
      const player = seating.openSeat(wanted);
      const tokenHash = hashSecret(token);
      const command: Command = { type: "orders", id: tokenHash, turn, orders: [...orders] };
      if (orders.length > 0) await this.#check(player, command);
      seating.seat(player, { name, tokenHash });
      this.#record({ type: "joined", player, name, tokenHash });
      if (orders.length > 0) this.#apply(player, command);
      this.attend(player);
      await this.referee.prepare(this.hosted.stanceOf(player));
      return player;
    });
  }

  /** Carries out a command once, however often it comes. `sender` gets the acknowledgement. */
  command(player: number, command: Command, sender?: Visitor): Promise<void> {
    const { hosted } = this;
    const member = hosted.seating.members.get(player);
    return this.#change(async () => {
      if (!member || hosted.seating.members.get(player) !== member) throw badToken();
      if (!hosted.isRetry(player, command)) {
        await this.#check(player, command);
        this.#apply(player, hosted.adapt(player, command));
      }
      if (command.type === "rematch") await this.#offerRematch();
      const { pending } = hosted.stanceOf(player);
      for (const visitor of this.#audience.at(player)) {
        const ack = { type: "ack", id: command.id, pending } as const;
        this.tell(visitor, visitor === sender ? ack : { type: "draft", pending });
      }
      await this.#playIfDue();
    });
  }

  /** Resolves once the match has reached a turn or cannot, or after the longest wait. */
  reach(turn: number): Promise<void> {
    const hasEnded = (): boolean => !!this.#closedBy || ["over", "stopped"].includes(this.#phase());
    const { waitMs } = this.#services.limits;
    return this.#waiters.until(() => hasEnded() || this.hosted.turn >= turn, waitMs);
  }

  admit(visitor: Visitor): void {
    this.#checkOpen();
    this.#audience.add(visitor);
    this.refresh();
  }

  leave(visitor: Visitor): void {
    this.#audience.remove(visitor);
    this.refresh();
  }

  /** It waits its turn among the changes, so that the client's next turn follows from it. */
  sendState(visitor: Visitor): Promise<void> {
    return this.#change(async () => {
      const { player } = visitor;
      const { opening, chat } = this.hosted;
      const stance = this.hosted.stanceOf(player);
      this.tell(visitor, {
        type: "state",
        player,
        config: opening.config,
        snapshot: await this.referee.run("snapshot", stance),
        pending: stance.pending,
        status: this.status(),
        chat: player === null ? [] : chat,
      });
    });
  }

  /** Points at a cell for the player's team. It is no part of the match, and is not kept. */
  ping(player: number, at: Cell): void {
    const { teams } = this.hosted.position;
    for (const visitor of this.#audience.visitors) {
      const isAlly = visitor.player !== null && teams[visitor.player] === teams[player];
      if (isAlly) this.tell(visitor, { type: "ping", player, at });
    }
  }

  tell(visitor: Visitor, message: ServerMessage): void {
    this.#onceSynced(() => visitor.send(message));
  }

  /** Tells everyone what has changed, and plays the turn if it is due. */
  refresh(): void {
    if (this.#closedBy) return;
    this.#announce();
    if (this.#isTurnQueued || !this.#scheduler.duePlans()) return;
    this.#isTurnQueued = true;
    this.#change(() => {
      this.#isTurnQueued = false;
      return this.#playIfDue();
    }).catch((fault: unknown) => this.#fail(fault));
  }

  async close(cause: ApiError): Promise<void> {
    this.#closedBy = cause;
    this.#scheduler.stop();
    this.#waiters.check();
    await this.#journal.close();
    for (const visitor of this.#audience.visitors) visitor.dismiss(cause);
  }

  #phase(): MatchStatus["phase"] {
    if (this.hosted.isOver) return "over";
    if (this.hosted.isConceded) return "playing";
    if (this.#outgrownLimit()) return "stopped";
    return this.hosted.seating.isFull ? "playing" : "lobby";
  }

  #outgrownLimit(): string | null {
    return outgrownLimit(this.hosted, this.#journal.bytes, this.#services.limits);
  }

  #checkOpen(): void {
    if (this.#closedBy) throw this.#closedBy;
  }

  #change<Result>(task: () => Promise<Result>): Promise<Result> {
    return this.#changes(() => {
      this.#checkOpen();
      return task();
    });
  }

  async #check(player: number, command: Command): Promise<void> {
    const { hosted } = this;
    const { limits, log } = this.#services;
    const outgrown = command.type !== "resign" && this.#outgrownLimit();
    if (outgrown) throw new ApiError(409, "match-stopped", outgrown);
    const grace = (seat: number): number | null => graceMs(hosted, this.#audience, seat);
    checkCommand({ hosted, limits, graceMs: grace }, player, command);
    if (command.type !== "orders") return;
    const input = { ...hosted.stanceOf(player), orders: command.orders };
    const refusal = await this.referee.run("judge", input).catch((fault: unknown) => {
      this.#checkOpen();
      log(`Match ${this.id}: the rules failed on the orders of seat ${player}.`, fault);
      throw new ApiError(422, "rules-failed", "The game's rules failed on those orders.");
    });
    if (refusal) throw new ApiError(422, refusal.code, refusal.reason, refusal.index);
  }

  #apply(player: number, command: Command): void {
    const { hosted } = this;
    const { kinds } = hosted.seating;
    this.#record({ type: "command", player, command });
    hosted.apply(player, command);
    if (hosted.seating.kinds !== kinds) this.#scheduler.replan();
    for (const visitor of this.#audience.visitors) {
      if (visitor.player === null) continue;
      if (!hosted.seating.members.has(visitor.player)) {
        this.#audience.remove(visitor);
        this.#onceSynced(() => visitor.dismiss(badToken()));
      } else if (command.type === "chat") {
        this.tell(visitor, { type: "chat", line: hosted.chat[hosted.chat.length - 1] });
      }
    }
    this.#announce();
  }

  async #offerRematch(): Promise<void> {
    if (!this.hosted.isRematchAgreed || this.hosted.rematchId) return;
    const id = await this.#services.createRematch(this.hosted);
    this.#record({ type: "rematch", id });
    this.hosted.rematchId = id;
  }

  async #playIfDue(): Promise<void> {
    this.#announce();
    const plans = this.#scheduler.duePlans();
    if (!plans) return;
    await this.#play(plans).catch((fault: unknown) => {
      if (this.#closedBy) return;
      this.#services.log(`Match ${this.id}: turn ${this.hosted.turn} could not be played.`, fault);
      this.#scheduler.stall(this.#services.limits.haltMs);
    });
    this.refresh();
  }

  async #play(plans: BotPlans): Promise<void> {
    const { hosted } = this;
    const { memories } = plans;
    const dice = drawDice();
    const draft = hosted.draftTurn(plans, dice);
    const viewers = [...new Set(this.#audience.visitors.map(({ player }) => player))];
    const input = { position: hosted.position, turn: draft, viewers };
    const played = await this.referee.run("play", input);
    const { turn, position, views } = played;
    const { hash } = position;
    const orders = turn.orders.filter(({ player }) => hosted.seating.kinds[player] !== "human");
    this.#record({ type: "turn", bots: { orders, memories }, dice, hash });
    hosted.advance(played, memories);
    this.#scheduler.nextTurn();
    const status = this.status();
    this.#broadcast(status, ({ player }) => {
      if (!views) return { type: "turn", turn, hash, status };
      // Whoever has come since the turn began is still waiting for their first state.
      const view = views.get(player);
      return view ? { type: "view", ...view, status } : { type: "status", status };
    });
    this.#waiters.check();
  }

  #record(entry: Entry): void {
    this.#checkOpen();
    this.#journal.append(entry);
    this.#onceSynced(() => {});
  }

  #onceSynced(action: () => void): void {
    this.#journal.synced().then(action, (fault: unknown) => this.#fail(fault));
  }

  #announce(): void {
    this.#scheduler.update();
    const status = this.status();
    if (gistOf(status) !== this.#announced)
      this.#broadcast(status, () => ({ type: "status", status }));
  }

  #broadcast(status: MatchStatus, messageFor: (visitor: Visitor) => ServerMessage): void {
    this.#announced = gistOf(status);
    for (const visitor of this.#audience.visitors) this.tell(visitor, messageFor(visitor));
  }

  #fail(fault: unknown): ApiError {
    return this.#closedBy ?? this.#services.onFault(this, fault);
  }
}

/** Equal for two statuses that differ by no more than the passing of time. */
function gistOf(status: MatchStatus): string {
  const seats = status.seats.map((seat) => ({ ...seat, graceMs: seat.graceMs !== null }));
  return JSON.stringify({ ...status, seats, msLeft: status.msLeft !== null });
}
