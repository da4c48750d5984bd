import type { Seat } from "@salient/runtime";
import { ApiError } from "../api-error.ts";
import { hashSecret } from "../secrets.ts";
import type { Member } from "./entries.ts";

/** Who holds each of a match's seats. Tokens are known by their hashes alone. */
export class Seating {
  readonly #members = new Map<number, Member>();
  #kinds: readonly Seat[];

  constructor(kinds: readonly Seat[]) {
    this.#kinds = kinds;
  }

  get kinds(): readonly Seat[] {
    return this.#kinds;
  }

  get members(): ReadonlyMap<number, Member> {
    return this.#members;
  }

  get isFull(): boolean {
    return !this.#kinds.some((_, player) => this.isOpen(player));
  }

  isOpen(player: number): boolean {
    return this.#kinds[player] === "human" && !this.#members.has(player);
  }

  /** The wanted seat, or else the first that is open. Throws if it cannot be had. */
  openSeat(wanted?: number): number {
    if (this.isFull) throw new ApiError(409, "match-full", "Every seat is taken. You can watch.");
    const player = wanted ?? this.#kinds.findIndex((_, each) => this.isOpen(each));
    if (this.isOpen(player)) return player;
    throw new ApiError(409, "seat-not-open", `Seat ${player} is not open.`);
  }

  seat(player: number, member: Member): void {
    this.#members.set(player, member);
  }

  /** Takes a seat from its holder. It is then open, or a bot's. */
  vacate(player: number, kind: Seat): void {
    this.#members.delete(player);
    this.#kinds = this.#kinds.with(player, kind);
  }

  holderOf(token: string): number | undefined {
    const hash = hashSecret(token);
    return [...this.#members].find(([, { tokenHash }]) => tokenHash === hash)?.[0];
  }

  /** The seat that a token holds. Throws if it holds none. */
  authenticate(token: string): number {
    const player = this.holderOf(token);
    if (player !== undefined) return player;
    throw badToken();
  }
}

export function badToken(): ApiError {
  return new ApiError(401, "bad-token", "That token holds no seat in this match.");
}
