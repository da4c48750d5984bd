import Benchmark from "benchmark";
import { type Figure, meansOf } from "./figure.ts";

const WARM_UP_MS = 200;
const ROUNDS = 5;
const SAMPLE_SECONDS = 0.01;
const ROUND_SECONDS = 0.12;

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
  const rounds = Array.from({ length: ROUNDS }, () => samplers.map((sample) => sample()));
  return meansOf(
    runners.map(({ label }) => label),
    rounds,
  );
}

/** Warms the job up, and returns a function that gives one round's time for a call of it. */
export function samplerOf(job: Job): () => number {
  const isSlow = warmUp(job) > ROUND_SECONDS;
  return () => (isSlow ? timeOnce(job) : timeRound(job));
}

export function time(label: string, work: () => unknown): Figure {
  return race([{ label, work }])[0];
}

/** Returns the time of the quickest call. */
function warmUp(job: Job): number {
  let quickest = Number.POSITIVE_INFINITY;
  for (const end = performance.now() + WARM_UP_MS; performance.now() < end; ) {
    quickest = Math.min(quickest, timeOnce(job));
  }
  return quickest;
}

function timeOnce({ work, reset }: Job): number {
  const seconds = secondsOf(work);
  reset?.();
  return seconds;
}

function timeRound({ work, reset = () => {} }: Job): number {
  const benchmark = new Benchmark({
    // A bound function has no source for the library to inline and recompile.
    fn: work.bind(null),
    minTime: SAMPLE_SECONDS,
    maxTime: ROUND_SECONDS,
    minSamples: 2,
    onCycle: reset,
  }).run();
  if (benchmark.error) throw benchmark.error;
  return benchmark.stats.mean;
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
