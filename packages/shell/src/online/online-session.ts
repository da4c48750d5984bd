import { computed, type Signal, signal } from "@preact/signals";
import type { GameEvent, MatchConfig, Mode, ModeTypes, Order, Refusal } from "@salient/ecs-core";
import type {
  ChatLine,
  ClientEvent,
  MatchClient,
  MatchStatus,
  Replica,
  Seat,
  SeatRequest,
} from "@salient/runtime";
import { PresenterQueue } from "../session/presenter-queue.ts";
import type { Pace, Pings, Presenter, Session, SessionView } from "../session/session.ts";

export type OnlineEvent =
  | ClientEvent
  /** The clock has ended a turn that the viewer had not, in a game that usually waits for them. */
  | { readonly type: "timeout"; readonly events: readonly GameEvent[] };

export interface OnlineSessionOptions {
  readonly client: MatchClient;
  readonly replica: Readonly<Replica>;
  readonly token: string | undefined;
  /** For a real-time match: how fast its clock runs, where 1 is the normal pace. */
  readonly speed: number | null;
  /** The board has finished with a turn, and can take the next. */
  onIdle(): void;
  report(message: string, cause?: unknown): void;
}

/** A server's match, as a mode's screens see it. */
export class OnlineSession implements Session {
  readonly kind = "online";
  /** The clock is the server's. */
  readonly clock = null;
  readonly remoteClock?: Pace;
  readonly mode: Mode;
  readonly config: MatchConfig;
  /** A spectator has none. */
  readonly token: string | undefined;
  readonly view: Signal<SessionView<ModeTypes>>;
  readonly status: Signal<MatchStatus>;
  readonly chat: Signal<readonly ChatLine[]>;
  readonly #listeners = new Set<(event: OnlineEvent) => void>();
  readonly #client: MatchClient;
  readonly #speed: number | null;
  readonly #presenters: PresenterQueue<ModeTypes>;
  readonly #report: OnlineSessionOptions["report"];
  #replica: Readonly<Replica>;
  #isAwaited = false;
  #pings?: Pings;

  constructor({ client, replica, token, speed, onIdle, report }: OnlineSessionOptions) {
    this.mode = replica.match.mode;
    this.config = replica.match.config;
    this.token = token;
    this.#client = client;
    this.#replica = replica;
    this.#speed = speed;
    this.#report = report;
    this.#presenters = new PresenterQueue({
      position: () => this.#position(),
      onIdle: () => {
        onIdle();
        this.publish();
      },
      report,
    });
    this.status = signal(replica.status);
    this.chat = signal(replica.chat);
    this.view = signal(this.#currentView());
    this.#noteAwaited();
    if (speed !== null) {
      this.remoteClock = { paused: computed(() => !this.#keepsTime()), speed: signal(speed) };
    }
  }

  /** A seat may pass to a bot. */
  get seats(): readonly Seat[] {
    return this.#replica.status.seats.map(({ kind }) => kind);
  }

  get pings(): Pings | undefined {
    const { player, status } = this.#replica;
    const team =
      player === null ? [] : status.seats.filter((seat) => seat.team === status.seats[player].team);
    if (team.filter(({ kind }) => kind === "human").length < 2) return undefined;
    this.#pings ??= {
      send: (at) => this.#client.ping(at),
      listen: (hear) =>
        this.listen((event) => event.type === "ping" && hear(event.player, event.at)),
    };
    return this.#pings;
  }

  get mayResign(): boolean {
    const { player, status } = this.#replica;
    if (player === null || status.phase === "over") return false;
    const { isActive, hasResigned } = status.seats[player];
    return !hasResigned && (isActive || this.mode.turns === "alternating");
  }

  /** Whether the viewer has ended a turn that is still waiting for others. */
  get mayResumeTurn(): boolean {
    const { status, match } = this.#replica;
    const isWaiting = status.isStalled || match.mode.turns === "simultaneous";
    return isWaiting && this.mayResign && this.#client.isInStep && this.#client.isReady;
  }

  /** Whether the next turn should wait for the board. Under a real-time clock, nothing waits. */
  get isBusy(): boolean {
    return this.#presenters.isPlaying && this.#speed === null;
  }

  submit(order: Order): Refusal | null {
    const refusal = this.#whyNot() ?? this.#client.submit(order);
    if (!refusal) this.#redraw();
    return refusal;
  }

  undo(): void {
    if (this.#whyNot()) return;
    this.#client.undo();
    this.#redraw();
  }

  endTurn(): void {
    if (this.#whyNot() || this.#client.isReady) return;
    this.#client.endTurn();
    this.publish();
  }

  resumeTurn(): void {
    if (!this.mayResumeTurn) return;
    this.#client.resumeTurn();
    this.publish();
  }

  resign(): void {
    if (this.mayResign) this.request({ type: "resign" });
  }

  /** Without a connection, it is sent once there is one again. */
  request(request: SeatRequest): void {
    this.#client.request(request);
  }

  /** Returns a function that stops it. */
  listen(listener: (event: OnlineEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  setPaused(isPaused: boolean): void {
    if (this.#client.isInStep) this.#client.setPaused(isPaused);
  }

  present(presenter: Presenter<ModeTypes>): () => void {
    return this.#presenters.add(presenter);
  }

  follow(event: ClientEvent): void {
    this.#replica = this.#client.replica ?? this.#replica;
    if (event.type === "state") {
      this.#presenters.cut();
    } else if (event.type === "turn") {
      const hasTimedOut =
        this.#isAwaited && this.#speed === null && !this.#replica.match.world.outcome;
      if (hasTimedOut) this.#emit({ type: "timeout", events: event.events });
      this.#presenters.play(this.#replica.match.world, event.events, Math.max(1, this.#speed ?? 1));
      // Orders that were carried over are drawn after the turn.
      if (this.#pendingOrders().length > 0) this.#presenters.refresh();
    } else if (event.type === "draft") {
      this.#presenters.refresh();
    } else if (event.type === "drift") {
      this.#report(`This game drifted from the server's at turn ${event.turn}, and is put right.`);
    } else if (event.type === "refused" && event.command.type !== "end") {
      const what = event.command.type === "orders" ? "Your order" : "That";
      this.#report(`${what} did not count. ${event.refusal.reason}`);
    }
    this.publish();
    this.#emit(event);
  }

  /** Ends the animation of the last turn, before the next one changes the world under it. */
  makeWay(): void {
    if (this.#presenters.isPlaying) this.#presenters.cut();
  }

  publish(): void {
    this.status.value = this.#replica.status;
    this.chat.value = this.#replica.chat;
    this.view.value = this.#currentView();
    this.#noteAwaited();
  }

  dispose(): void {
    this.#presenters.clear();
  }

  #emit(event: OnlineEvent): void {
    for (const listener of this.#listeners) listener(event);
  }

  #noteAwaited(): void {
    const { player, status } = this.#replica;
    this.#isAwaited = player !== null && status.seats[player].isActive && !this.#client.isReady;
  }

  /** The server sets its clock aside once only bots are left, and hurries them along. */
  #keepsTime(): boolean {
    const { phase, isPaused } = this.status.value;
    const active = this.mode.activePlayers(this.view.value.world);
    return phase === "playing" && !isPaused && active.some((seat) => this.seats[seat] === "human");
  }

  #whyNot(): Refusal | null {
    const { match, player, status } = this.#replica;
    if (match.world.outcome || status.phase === "stopped") {
      return { code: "match-over", reason: "The match is over." };
    }
    if (player === null) return { code: "spectator", reason: "You are only watching this match." };
    if (status.seats[player].hasResigned)
      return { code: "out-of-match", reason: "You have resigned." };
    if (!this.#client.isInStep) {
      return { code: "offline", reason: "Wait until the connection is back." };
    }
    if (!match.activePlayers().includes(player) || this.isBusy) {
      return { code: "not-your-turn", reason: "It is not your turn." };
    }
    if (this.#client.isReady && this.#speed === null) {
      return { code: "turn-ended", reason: "You have ended this turn." };
    }
    return null;
  }

  #pendingOrders(): readonly Order[] {
    const { match, player } = this.#replica;
    return player === null ? [] : [...match.pendingOrders(player)];
  }

  #position(): ModeTypes["world"] {
    const { match, player } = this.#replica;
    // An alternating order is shown by its animation, which a preview would give away.
    const isPreviewed = player !== null && this.mode.turns === "simultaneous";
    return isPreviewed ? match.preview(player) : match.world;
  }

  #currentView(): SessionView<ModeTypes> {
    return {
      world: this.#position(),
      viewer: this.#replica.player,
      canOrder: this.#whyNot() === null,
      pendingOrders: this.#pendingOrders(),
      isAnimating: this.#presenters.isPlaying,
    };
  }

  #redraw(): void {
    this.publish();
    this.#presenters.refresh();
  }
}
