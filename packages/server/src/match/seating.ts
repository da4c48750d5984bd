import type { Seat } from "@salient/runtime";
import { ApiError } from "../api-error.ts";
import { hashSecret } from "../secrets.ts";
import type { Member } from "./entries.ts";

/** Who holds each of a match's seats. Tokens are known by their hashes alone. */
export class Seating {
  readonly #seats: readonly Seat[];
  readonly #members = new Map<number, Member>();

  constructor(seats: readonly Seat[]) {
    this.#seats = seats;
  }

  get isFull(): boolean {
    return !this.#seats.some((_, player) => this.isOpen(player));
  }

  isOpen(player: number): boolean {
    return this.#seats[player] === "human" && !this.#members.has(player);
  }

  nameOf(player: number): string | null {
    return this.#members.get(player)?.name ?? null;
  }

  /** The wanted seat, or else the first that is open. Throws if it cannot be had. */
  openSeat(wanted?: number): number {
    if (this.isFull) throw new ApiError(409, "match-full", "Every seat is taken. You can watch.");
    const player = wanted ?? this.#seats.findIndex((_, each) => this.isOpen(each));
    if (this.isOpen(player)) return player;
    throw new ApiError(409, "seat-not-open", `Seat ${player} is not open.`);
  }

  seat(player: number, member: Member): void {
    this.#members.set(player, member);
  }

  holderOf(token: string): number | undefined {
    const hash = hashSecret(token);
    return [...this.#members].find(([, { tokenHash }]) => tokenHash === hash)?.[0];
  }

  /** The seat that a token holds. Throws if it holds none. */
  authenticate(token: string): number {
    const player = this.holderOf(token);
    if (player !== undefined) return player;
    throw new ApiError(401, "bad-token", "That token holds no seat in this match.");
  }
}
