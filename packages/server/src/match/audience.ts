import type { ServerMessage } from "@salient/runtime";
import { ApiError } from "../api-error.ts";
import type { Limits } from "../limits.ts";

/** One open socket. */
export interface Visitor {
  /** `null` for a spectator. */
  readonly player: number | null;
  send(message: ServerMessage): void;
  dismiss(cause: ApiError): void;
}

/** Who is at a match: by an open socket, or by a recent request. */
export class Audience {
  readonly #limits: Limits;
  readonly #visitors = new Set<Visitor>();
  readonly #seatsSeen = new Map<number, number>();
  readonly #seatsLeft = new Map<number, number>();
  readonly #opened = performance.now();
  #lastSeen = performance.now();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  get visitors(): Visitor[] {
    return [...this.#visitors];
  }

  get isIdle(): boolean {
    return this.#visitors.size === 0 && performance.now() - this.#lastSeen >= this.#limits.idleMs;
  }

  at(player: number | null): Visitor[] {
    return this.visitors.filter((visitor) => visitor.player === player);
  }

  isPresent(player: number): boolean {
    const seen = this.#seatsSeen.get(player) ?? Number.NEGATIVE_INFINITY;
    return this.at(player).length > 0 || performance.now() - seen < this.#limits.awayMs;
  }

  /** How much longer a seat that is away is kept for its holder. It is `null` while they are here. */
  graceMs(player: number): number | null {
    if (this.isPresent(player)) return null;
    // Nobody knows who came while the server was down, so the wait begins again after it.
    const since = this.#seatsSeen.get(player) ?? this.#seatsLeft.get(player) ?? this.#opened;
    return Math.max(0, Math.ceil(since + this.#limits.graceMs - performance.now()));
  }

  noteRequest(player: number | null): void {
    this.#lastSeen = performance.now();
    if (player !== null) this.#seatsSeen.set(player, this.#lastSeen);
  }

  add(visitor: Visitor): void {
    const { socketsPerSeat } = this.#limits;
    if (this.at(visitor.player).length >= socketsPerSeat) {
      const place = visitor.player === null ? "A match's spectators" : "A seat";
      throw new ApiError(429, "too-many-sockets", `${place} may have ${socketsPerSeat} sockets.`);
    }
    this.#visitors.add(visitor);
  }

  remove(visitor: Visitor): void {
    if (!this.#visitors.delete(visitor)) return;
    this.#lastSeen = performance.now();
    if (visitor.player === null) return;
    this.#seatsSeen.delete(visitor.player);
    this.#seatsLeft.set(visitor.player, this.#lastSeen);
  }
}
