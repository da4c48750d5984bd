/** Counts down one turn at a time. It never owes more than one, so no delay leads to a rush. */
export class TurnTimer {
  readonly #onDue: () => void;
  #timeout: NodeJS.Timeout | undefined;
  #deadline: number | null = null;
  #isDue = false;
  #msLeftAtPause: number | null = null;

  constructor(onDue: () => void) {
    this.#onDue = onDue;
  }

  get isRunning(): boolean {
    return this.#deadline !== null;
  }

  get isDue(): boolean {
    return this.#isDue;
  }

  get msLeft(): number | null {
    if (this.#deadline === null) return null;
    return Math.max(0, Math.round(this.#deadline - performance.now()));
  }

  /** Goes on from a pause, and does nothing while it is running. */
  start(fullMs: number): void {
    if (this.isRunning) return;
    const ms = this.#msLeftAtPause ?? fullMs;
    this.#deadline = performance.now() + ms;
    this.#timeout = setTimeout(() => {
      this.#isDue = true;
      this.#onDue();
    }, ms);
  }

  pause(): void {
    const left = this.msLeft ?? this.#msLeftAtPause;
    this.stop();
    this.#msLeftAtPause = left;
  }

  stop(): void {
    clearTimeout(this.#timeout);
    this.#deadline = null;
    this.#isDue = false;
    this.#msLeftAtPause = null;
  }
}
