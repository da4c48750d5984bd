import { snapshotToJson } from "@salient/ecs-core";
import type { Command, MatchStatus, ServerMessage } from "@salient/runtime";
import { ApiError, type Log } from "../api-error.ts";
import type { Limits } from "../limits.ts";
import { drawDice, hashSecret } from "../secrets.ts";
import type { Journal } from "../storage/journal.ts";
import type { Workers } from "../work/workers.ts";
import { Audience, type Visitor } from "./audience.ts";
import { planBots } from "./bot-plans.ts";
import type { BotPlans, Entry } from "./entries.ts";
import type { HostedMatch } from "./hosted-match.ts";
import { describeSeats, outgrownLimit } from "./status.ts";
import { TurnScheduler } from "./turn-scheduler.ts";
import { type Watchdog, watchdogFor } from "./watchdog.ts";

export interface RoomServices {
  readonly limits: Limits;
  readonly workers: Workers;
  readonly log: Log;
  /** The room can no longer be trusted. Returns what to tell its clients. */
  onFault(room: Room, fault: unknown): ApiError;
}

/**
 * A match that is in memory. Every change goes to its journal, and nothing leaves the room before
 * the changes that led to it are on disk: no client ever sees what a crash could take back.
 */
export class Room {
  readonly id: string;
  readonly hosted: HostedMatch;
  readonly #journal: Journal<Entry>;
  readonly #services: RoomServices;
  readonly #audience: Audience;
  readonly #scheduler: TurnScheduler;
  readonly #watchdog: Watchdog;
  readonly #waiters = new Set<() => void>();
  #announced = "";
  #closedBy: ApiError | null = null;

  constructor(id: string, hosted: HostedMatch, journal: Journal<Entry>, services: RoomServices) {
    this.id = id;
    this.hosted = hosted;
    this.#journal = journal;
    this.#services = services;
    this.#audience = new Audience(services.limits);
    this.#watchdog = watchdogFor(hosted.match, services.limits.rulesMs);
    this.#scheduler = new TurnScheduler(hosted, {
      isPlaying: () => !this.#closedBy && this.#phase() === "playing",
      isPresent: (player) => this.#audience.isPresent(player),
      planBots: () => planBots(id, hosted, services),
      onProgress: () => this.refresh(),
    });
  }

  get isIdle(): boolean {
    return this.#audience.isIdle && this.#waiters.size === 0;
  }

  get isSpent(): boolean {
    return this.#phase() === "over" && this.#audience.visitors.length === 0;
  }

  status(): MatchStatus {
    const { opening, turn, isPaused } = this.hosted;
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
    };
  }

  /** Resolves once every change so far is on disk. */
  async synced(): Promise<void> {
    this.#checkOpen();
    await this.#journal.synced().catch((fault: unknown) => {
      throw this.#fail(fault);
    });
  }

  /** Notes a request from a seat or a spectator. */
  attend(player: number | null): void {
    this.#audience.noteRequest(player);
    this.refresh();
  }

  join(player: number, token: string, name: string | null): void {
    const member = { name, tokenHash: hashSecret(token) };
    this.#change(() => this.hosted.seat(player, member));
    this.#record({ type: "joined", player, ...member });
    this.attend(player);
  }

  /** Carries out a command once, however often it comes. `sender` gets the acknowledgement. */
  command(player: number, command: Command, sender?: Visitor): void {
    this.#checkOpen();
    if (!this.hosted.isRetry(player, command)) {
      this.#checkRoomFor(player, command);
      this.#change(() => this.hosted.carryOut(player, command));
      this.#record({ type: "command", player, command });
      this.#announce();
    }
    const pending = [...this.hosted.match.pendingOrders(player)];
    for (const visitor of this.#audience.at(player)) {
      const ack = { type: "ack", id: command.id, pending } as const;
      this.tell(visitor, visitor === sender ? ack : { type: "draft", pending });
    }
    this.refresh();
  }

  /** Resolves once the match has reached a turn or cannot, or after the longest wait. */
  reach(turn: number): Promise<void> {
    return new Promise((resolve) => {
      const finish = (): void => {
        clearTimeout(timeout);
        this.#waiters.delete(check);
        resolve();
      };
      const check = (): void => {
        const hasEnded = this.#closedBy || ["over", "stopped"].includes(this.#phase());
        if (hasEnded || this.hosted.turn >= turn) finish();
      };
      const timeout = setTimeout(finish, this.#services.limits.waitMs);
      this.#waiters.add(check);
      check();
    });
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

  sendState(visitor: Visitor): void {
    this.#checkOpen();
    const { player } = visitor;
    const { match } = this.hosted;
    this.tell(visitor, {
      type: "state",
      player,
      config: match.config,
      snapshot: snapshotToJson(match.world),
      pending: player === null ? [] : [...match.pendingOrders(player)],
      status: this.status(),
    });
  }

  tell(visitor: Visitor, message: ServerMessage): void {
    this.#journal.synced().then(
      () => visitor.send(message),
      (fault: unknown) => this.#fail(fault),
    );
  }

  /** Tells everyone what has changed, and plays the turn if it is due. */
  refresh(): void {
    if (this.#closedBy) return;
    try {
      this.#announce();
      const plans = this.#scheduler.duePlans();
      if (plans) this.#playTurn(plans);
    } catch (fault) {
      this.#fail(fault);
    }
  }

  async close(cause: ApiError): Promise<void> {
    this.#closedBy = cause;
    this.#scheduler.stop();
    for (const check of this.#waiters) check();
    await this.#journal.close();
    for (const visitor of this.#audience.visitors) visitor.dismiss(cause);
  }

  #phase(): MatchStatus["phase"] {
    if (this.hosted.match.world.outcome) return "over";
    if (outgrownLimit(this.hosted, this.#journal.bytes, this.#services.limits)) return "stopped";
    return this.hosted.seating.isFull ? "playing" : "lobby";
  }

  #checkOpen(): void {
    if (this.#closedBy) throw this.#closedBy;
  }

  #checkRoomFor(player: number, command: Command): void {
    const { limits } = this.#services;
    const outgrown = outgrownLimit(this.hosted, this.#journal.bytes, limits);
    if (outgrown) throw new ApiError(409, "match-stopped", outgrown);
    const added = command.type === "orders" ? command.orders.length : 0;
    if (this.hosted.match.pendingOrders(player).length + added > limits.ordersPerTurn) {
      const reason = `A seat may give ${limits.ordersPerTurn} orders in a turn.`;
      throw new ApiError(413, "too-many-orders", reason);
    }
  }

  #playTurn(bots: BotPlans): void {
    const { hosted } = this;
    const dice = drawDice();
    const start = performance.now();
    this.#change(() => hosted.playTurn(bots, dice));
    const { hash } = hosted;
    this.#record({ type: "turn", bots, dice, hash });
    this.#scheduler.nextTurn(performance.now() - start);
    const turn = hosted.match.history[hosted.turn - 2];
    this.#broadcast({ type: "turn", turn, hash, status: this.status() });
    for (const check of this.#waiters) check();
  }

  /** Runs the rules. Anything but a refusal may have left them half way, and so is a fault. */
  #change(task: () => void): void {
    this.#checkOpen();
    try {
      this.#watchdog(task);
    } catch (error) {
      throw error instanceof ApiError ? error : this.#fail(error);
    }
  }

  #record(entry: Entry): void {
    this.#journal.append(entry);
    this.#journal.synced().catch((fault: unknown) => this.#fail(fault));
  }

  #announce(): void {
    this.#scheduler.update();
    const status = this.status();
    if (gistOf(status) !== this.#announced) this.#broadcast({ type: "status", status });
  }

  #broadcast(message: ServerMessage & { readonly status: MatchStatus }): void {
    this.#announced = gistOf(message.status);
    for (const visitor of this.#audience.visitors) this.tell(visitor, message);
  }

  #fail(fault: unknown): ApiError {
    return this.#closedBy ?? this.#services.onFault(this, fault);
  }
}

/** Equal for two statuses that differ by no more than the passing of time. */
function gistOf(status: MatchStatus): string {
  return JSON.stringify({ ...status, msLeft: status.msLeft !== null });
}
