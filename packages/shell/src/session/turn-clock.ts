import { signal } from "@preact/signals";
import type { Clock } from "./session.ts";

export const SPEEDS: readonly number[] = [0.5, 1, 2, 4, 8];

/** The pace at which a game without a clock of its own is watched. */
export const WATCHING_TURN_MS = 600;

/** The share of a turn that is left at least, when the clock resumes or changes speed. */
const LEAST_NOTICE = 0.15;

/** Says when a turn is due. It never owes more than one, so no delay leads to a rush of turns. */
export class TurnClock implements Clock {
  readonly paused = signal(false);
  readonly speed = signal(1);
  readonly #turnMs: number;
  readonly #onDue: () => void;
  #due: "tick" | "step" | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #startedAt: number | null = null;

  constructor(turnMs: number, onDue: () => void) {
    this.#turnMs = turnMs;
    this.#onDue = onDue;
  }

  get isDue(): boolean {
    return this.#due !== null;
  }

  setPaused(paused: boolean): void {
    if (paused === this.paused.peek()) return;
    this.paused.value = paused;
    if (this.#due === "tick") this.#due = null;
    this.#wind();
  }

  setSpeed(speed: number): void {
    if (speed === this.speed.peek()) return;
    this.speed.value = speed;
    this.#wind();
  }

  step(): void {
    this.setPaused(true);
    this.#fallDue("step");
  }

  /** Begins to count towards the next turn. */
  startTurn(): void {
    this.#startedAt = performance.now();
    this.#due = null;
    this.#wind();
  }

  stop(): void {
    this.#startedAt = null;
    this.#due = null;
    this.#wind();
  }

  /** Time spent paused counts, so that whoever resumes does not wait a whole turn for movement. */
  #wind(): void {
    clearTimeout(this.#timer);
    if (this.#startedAt === null || this.paused.peek()) return;
    const length = this.#turnMs / this.speed.peek();
    const left = length - (performance.now() - this.#startedAt);
    this.#timer = setTimeout(() => this.#fallDue("tick"), Math.max(left, LEAST_NOTICE * length));
  }

  #fallDue(cause: "tick" | "step"): void {
    this.#due = cause;
    this.#onDue();
  }
}
