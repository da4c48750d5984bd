import { type Figure, meansOf } from "./figure.ts";

export const WARM_UP_SECONDS = 0.2;
const ROUNDS = 10;
const SAMPLE_SECONDS = 0.015;
/** Slow contenders get fewer rounds, but never fewer than this. */
const FEWEST_ROUNDS = 2;
const RACE_SECONDS = 2;

export interface Job {
  work(): unknown;
  /** Runs between samples, and is not timed. */
  reset?(): void;
}

export interface Runner extends Job {
  readonly label: string;
}

/** The mean time of each runner. They take turns, so that a machine's slow spells fall on all alike. */
export function race(runners: readonly Runner[]): Figure[] {
  globalThis.gc?.();
  const samplers = runners.map(samplerOf);
  const rounds: number[][] = [];
  const end = performance.now() + RACE_SECONDS * 1000;
  while (rounds.length < FEWEST_ROUNDS || (rounds.length < ROUNDS && performance.now() < end)) {
    rounds.push(samplers.map((sample) => sample()));
  }
  return meansOf(
    runners.map(({ label }) => label),
    rounds,
  );
}

/** Warms the job up, and returns a function that times one call of it, as the mean of a batch. */
export function samplerOf({ work, reset }: Job): () => number {
  let calls = 1;
  const sample = (): number => {
    const seconds = secondsOf(() => {
      for (let call = 0; call < calls; call++) work();
    });
    reset?.();
    return seconds / calls;
  };
  for (let spent = 0; spent < WARM_UP_SECONDS; ) {
    const each = sample();
    spent += each * calls;
    calls = Math.min(10 * calls, Math.ceil(SAMPLE_SECONDS / each));
  }
  return sample;
}

export function time(label: string, work: () => unknown): Figure {
  return race([{ label, work }])[0];
}

export function secondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/** The work pays for its own garbage, but not for what the set-up or another contender left. */
export function secondsAfterCollecting(work: () => unknown): number {
  // Two minor collections empty the young generation. A full one would also drop compiled code.
  for (let round = 0; round < 2; round++) globalThis.gc?.(true);
  return secondsOf(work);
}

/** The heap, the typed arrays and WebAssembly's memory, after a collection. */
export function bytesInUse(): number {
  if (!globalThis.gc) throw new Error("Memory is measured under node --expose-gc.");
  // The first collection only finds dead buffers; the second waits until they are freed.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}
