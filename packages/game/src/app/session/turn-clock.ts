import { signal } from "@preact/signals";
import type { Clock } from "./session.ts";

export const SPEEDS: readonly number[] = [0.5, 1, 2, 4, 8];

/** The pace at which a game without a clock of its own is watched. */
export const WATCHING_TURN_MS = 600;

/** Says when a turn is due. It never owes more than one, so no delay leads to a rush of turns. */
export class TurnClock implements Clock {
  readonly paused = signal(false);
  readonly speed = signal(1);
  readonly #turnMs: number;
  readonly #onDue: () => void;
  #due: "tick" | "step" | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isStarted = false;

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
    this.#isStarted = true;
    this.#due = null;
    this.#wind();
  }

  stop(): void {
    this.#isStarted = false;
    this.#due = null;
    this.#wind();
  }

  #wind(): void {
    clearTimeout(this.#timer);
    if (!this.#isStarted || this.paused.peek()) return;
    this.#timer = setTimeout(() => this.#fallDue("tick"), this.#turnMs / this.speed.peek());
  }

  #fallDue(cause: "tick" | "step"): void {
    this.#due = cause;
    this.#onDue();
  }
}
