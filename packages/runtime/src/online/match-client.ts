import {
  type Cell,
  currentTurn,
  type GameEvent,
  hashJson,
  Match,
  type Mode,
  type Order,
  type Refusal,
  snapshotFromJson,
} from "@salient/ecs-core";
import { Outbox, type SeatRequest, type UnstampedCommand } from "./outbox.ts";
import type {
  ChatLine,
  ClientMessage,
  Command,
  MatchStatus,
  ServerMessage,
  StateMessage,
  TurnMessage,
  ViewMessage,
} from "./protocol.ts";

export type ClientEvent =
  /** The match has been replaced by the server's. */
  | { readonly type: "state" }
  | { readonly type: "turn"; readonly events: readonly GameEvent[] }
  /** The pending orders are not what they were. */
  | { readonly type: "draft" }
  | { readonly type: "status" }
  | { readonly type: "ping"; readonly player: number; readonly at: Cell }
  | { readonly type: "chat"; readonly line: ChatLine }
  | { readonly type: "refused"; readonly command: Command; readonly refusal: Refusal }
  /** `turn` is the first whose result differed from the server's. A new state is on its way. */
  | { readonly type: "drift"; readonly turn: number };

export interface MatchClientOptions {
  readonly mode: Mode;
  /** Without one, the client watches. */
  readonly token?: string;
  /** Differs from that of any other client of the same seat. */
  readonly id: string;
  /** Whether an order that just misses its turn should count for the next. */
  readonly carriesOrders?: boolean;
  send(message: ClientMessage): void;
  notify(event: ClientEvent): void;
}

/** What the client has of the match, once the server has sent its state. */
export interface Replica {
  readonly match: Match;
  readonly player: number | null;
  status: MatchStatus;
  chat: readonly ChatLine[];
}

/**
 * Follows a server's match in lockstep: it plays each resolved turn on a match of its own and
 * compares hashes. Under fog, that match holds the player's view, which each turn replaces. The
 * player's orders take effect there at once, while the server confirms them.
 */
export class MatchClient {
  readonly #options: MatchClientOptions;
  readonly #outbox: Outbox;
  #replica: Replica | null = null;
  #confirmed: readonly Order[] = [];
  #isInStep = false;

  constructor(options: MatchClientOptions) {
    this.#options = options;
    this.#outbox = new Outbox(options.id);
  }

  get replica(): Readonly<Replica> | null {
    return this.#replica;
  }

  /** False without a connection, and from a drift until the new state arrives. */
  get isInStep(): boolean {
    return this.#isInStep;
  }

  /** Whether the player has finished with this turn. */
  get isReady(): boolean {
    if (!this.#replica || this.#replica.player === null) return false;
    const { match, player, status } = this.#replica;
    const hasMoved = match.mode.turns === "alternating" && match.pendingOrders(player).length > 0;
    return hasMoved || (this.#outbox.ends(this.#turn) ?? status.seats[player].isReady);
  }

  /** Unanswered commands go first, so that the state which comes back includes them. */
  connected(): void {
    const { send, token } = this.#options;
    send({ type: "hello", token });
    for (const command of this.#outbox.commands) send(command);
    send({ type: "sync" });
  }

  disconnected(): void {
    this.#isInStep = false;
  }

  submit(order: Order): Refusal | null {
    if (!this.#replica || this.#replica.player === null) {
      return { code: "spectator", reason: "You are only watching this match." };
    }
    const refusal = this.#replica.match.submit(this.#replica.player, order);
    if (refusal) return refusal;
    const carry = this.#options.carriesOrders;
    this.#post({ type: "orders", turn: this.#turn, orders: [order], carry });
    return null;
  }

  undo(): void {
    if (!this.#replica || this.#replica.player === null) return;
    if (!this.#replica.match.undo(this.#replica.player)) return;
    this.#post({ type: "undo", turn: this.#turn });
  }

  endTurn(): void {
    this.#post({ type: "end", turn: this.#turn });
  }

  /** Takes `endTurn` back. */
  resumeTurn(): void {
    this.#post({ type: "resume", turn: this.#turn });
  }

  setPaused(isPaused: boolean): void {
    this.#post({ type: "pause", turn: this.#turn, isPaused });
  }

  ping(at: Cell): void {
    this.#options.send({ type: "ping", at });
  }

  request(request: SeatRequest): void {
    this.#post({ ...request, turn: this.#turn });
  }

  receive(message: ServerMessage): void {
    if (message.type === "state") this.#adopt(message);
    else if (message.type === "turn") this.#follow(message);
    else if (message.type === "view") this.#see(message);
    else if (message.type === "ping") this.#options.notify(message);
    else if (message.type === "status") this.#note(message.status);
    else if (message.type === "chat") this.#hear(message.line);
    else if (message.type === "draft") this.#confirm(message.pending);
    else if (message.type === "ack") this.#settle(message.id, message.pending);
    else if (message.type === "refused") this.#settle(message.id, this.#confirmed, message);
  }

  get #turn(): number {
    return this.#replica ? currentTurn(this.#replica.match.world) : 1;
  }

  #post(command: UnstampedCommand): void {
    this.#options.send(this.#outbox.add(command));
  }

  #adopt({ config, snapshot, player, pending, status, chat }: StateMessage): void {
    const match = new Match(this.#options.mode, config);
    match.restore(snapshotFromJson(match.world, snapshot));
    if (player !== null) match.prepare(player);
    this.#replica = { match, player, status, chat };
    this.#confirmed = pending;
    this.#isInStep = true;
    this.#redraft();
    this.#options.notify({ type: "state" });
  }

  #follow({ turn, hash, status }: TurnMessage): void {
    if (!this.#replica || !this.#isInStep) return;
    const number = this.#turn;
    const events = playAndCompare(this.#replica.match, turn, hash);
    if (events) {
      this.#beginTurn(this.#replica, status, events);
    } else {
      this.#isInStep = false;
      this.#options.send({ type: "sync", driftedAt: number });
      this.#options.notify({ type: "drift", turn: number });
    }
  }

  #see({ snapshot, events, status }: ViewMessage): void {
    if (!this.#replica || !this.#isInStep) return;
    const { match } = this.#replica;
    match.restore(snapshotFromJson(match.world, snapshot));
    this.#beginTurn(this.#replica, status, events);
  }

  #beginTurn(replica: Replica, status: MatchStatus, events: readonly GameEvent[]): void {
    replica.status = status;
    this.#confirmed = [];
    this.#redraft();
    this.#options.notify({ type: "turn", events });
  }

  #note(status: MatchStatus): void {
    if (!this.#replica || !this.#isInStep) return;
    this.#replica.status = status;
    this.#options.notify({ type: "status" });
  }

  #hear(line: ChatLine): void {
    if (!this.#replica || !this.#isInStep) return;
    this.#replica.chat = [...this.#replica.chat, line];
    this.#options.notify({ type: "chat", line });
  }

  #settle(id: string, pending: readonly Order[], refusal?: Refusal): void {
    const command = this.#outbox.settle(id);
    this.#confirm(pending);
    if (command && refusal) this.#options.notify({ type: "refused", command, refusal });
  }

  #confirm(pending: readonly Order[]): void {
    this.#confirmed = pending;
    if (this.#isInStep && this.#redraft()) this.#options.notify({ type: "draft" });
  }

  /** Brings the pending orders into line with the server's. Returns whether they changed. */
  #redraft(): boolean {
    if (!this.#replica || this.#replica.player === null) return false;
    const { match, player } = this.#replica;
    const expected = this.#outbox.expectedOrders(this.#turn, this.#confirmed);
    if (hashJson(expected) === hashJson(match.pendingOrders(player))) return false;
    while (match.undo(player));
    for (const order of expected) match.submit(player, order);
    return true;
  }
}

/** The turn's events, or `null` if it does not come out as it did on the server. */
function playAndCompare(
  match: Match,
  turn: TurnMessage["turn"],
  hash: string,
): readonly GameEvent[] | null {
  try {
    const { events } = match.playTurn(turn, { events: true, brief: true });
    return match.hash() === hash ? events : null;
  } catch {
    // The server played this turn, so a failure here means that the two had drifted apart.
    return null;
  }
}
