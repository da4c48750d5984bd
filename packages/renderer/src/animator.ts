export type Easing = (t: number) => number;

export const ease = {
  linear: (t: number): number => t,
  in: (t: number): number => t * t,
  out: (t: number): number => 1 - (1 - t) ** 3,
  inOut: (t: number): number => t * t * (3 - 2 * t),
  /** Overshoots a little, then settles. */
  pop: (t: number): number => 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2,
} satisfies Record<string, Easing>;

export interface TweenOptions {
  readonly ease?: Easing;
  readonly delay?: number;
  /** The tween moves nothing (a fade, a pause), so it takes its time under reduced motion too. */
  readonly still?: boolean;
}

export interface AnimatorHost {
  now(): number;
  /** Asks for a frame, in which `advance` must be called. */
  requestFrame(): void;
  prefersReducedMotion(): boolean;
}

interface Tween {
  readonly start: number;
  readonly duration: number;
  readonly step: (t: number) => void;
  readonly resolve: () => void;
}

/** Tweens by the clock, so a slow machine shows fewer frames and takes no longer. */
export class Animator {
  readonly #host: AnimatorHost;
  readonly #tweens = new Set<Tween>();
  #skips = 0;
  #isStopped = false;
  /** The rate in force, and the host's time and the tweens' own when it was set. */
  #pace = { rate: 1, since: 0, from: 0 };

  constructor(host: AnimatorHost) {
    this.#host = host;
  }

  get isBusy(): boolean {
    return this.#tweens.size > 0;
  }

  get reducedMotion(): boolean {
    return this.#host.prefersReducedMotion();
  }

  /** Runs every tween this many times as fast from now on, those under way included. */
  setRate(rate: number): void {
    this.#pace = { rate, since: this.#host.now(), from: this.#now() };
  }

  /** Calls `update` each frame with the progress from 0 to 1. The last call is always with 1. */
  tween(duration: number, update: (t: number) => void, options: TweenOptions = {}): Promise<void> {
    const { ease: easing = ease.linear, delay = 0, still = false } = options;
    return new Promise((resolve) => {
      if (this.#isStopped) return;
      const step = (t: number): void => update(t < 1 ? easing(t) : 1);
      const tween = { start: this.#now() + delay, duration, step, resolve };
      const isInstant = this.#skips > 0 || duration + delay <= 0 || (!still && this.reducedMotion);
      if (isInstant) this.#end(tween);
      else this.#tweens.add(tween);
      this.#host.requestFrame();
    });
  }

  wait(duration: number): Promise<void> {
    return this.tween(duration, () => {}, { still: true });
  }

  /** Jumps every running tween to its end, now. */
  finishAll(): void {
    for (const tween of [...this.#tweens]) this.#end(tween);
    this.#host.requestFrame();
  }

  /** Like `finishAll`, and also ends the tweens that code awaiting those goes on to start. */
  async skip(): Promise<void> {
    this.#skips++;
    this.finishAll();
    await new Promise((resolve) => setTimeout(resolve));
    this.#skips--;
  }

  advance(): void {
    const now = this.#now();
    for (const tween of this.#tweens) {
      if (now >= tween.start + tween.duration) this.#end(tween);
      else if (now >= tween.start) tween.step((now - tween.start) / tween.duration);
    }
  }

  /** Drops every tween unresolved, so that nothing awaiting one wakes to a destroyed scene. */
  stop(): void {
    this.#isStopped = true;
    this.#tweens.clear();
  }

  #now(): number {
    const { rate, since, from } = this.#pace;
    return from + (this.#host.now() - since) * rate;
  }

  #end(tween: Tween): void {
    this.#tweens.delete(tween);
    tween.step(1);
    tween.resolve();
  }
}
