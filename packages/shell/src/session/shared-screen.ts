import type { Match } from "@salient/ecs-core";
import type { Seat } from "@salient/runtime";

/** Decides which of the people at one screen is using it, and keeps their plans from each other. */
export class SharedScreen {
  readonly people: readonly number[];
  readonly #match: Match;
  readonly #ready: Set<number>;
  #seated: number | null;

  constructor(match: Match, seats: readonly Seat[], ready: readonly number[] = []) {
    this.people = [...seats.keys()].filter((player) => seats[player] === "human");
    this.#match = match;
    this.#ready = new Set(ready);
    const isCovered = this.#hasSecrets || (this.#hasFog && this.next !== null);
    this.#seated = isCovered ? null : (this.next ?? this.people[0] ?? null);
  }

  get viewer(): number | null {
    return this.#seated;
  }

  get ready(): number[] {
    return [...this.#ready];
  }

  /** The person whom the turn is waiting for. */
  get next(): number | null {
    const waiting = this.#playing.filter((player) => !this.#ready.has(player));
    return waiting[0] ?? null;
  }

  /** The person who must take the screen before anything of theirs is shown. */
  get handOver(): number | null {
    return this.#seated === null ? this.next : null;
  }

  takeOver(): void {
    this.#seated ??= this.next;
  }

  /** The viewer has finished with this turn. */
  finish(): void {
    if (this.#seated !== null) this.#ready.add(this.#seated);
    this.#reseat();
  }

  startTurn(): void {
    this.#ready.clear();
    this.#reseat();
  }

  get #playing(): number[] {
    return this.#match.activePlayers().filter((player) => this.people.includes(player));
  }

  get #hasSecrets(): boolean {
    return this.#playing.length > 1;
  }

  /** Under fog each person's view is a secret too, even where they take turns. */
  get #hasFog(): boolean {
    const { mode, world } = this.#match;
    return this.people.length > 1 && (mode.hasFog?.(world) ?? false);
  }

  #reseat(): void {
    const next = this.next ?? this.#seated;
    this.#seated = this.#hasSecrets || (this.#hasFog && next !== this.#seated) ? null : next;
  }
}
