import Benchmark from "benchmark";
import type { Figure } from "./figure.ts";

const WARM_UP_MS = 250;
const SAMPLE_SECONDS = 0.01;
const SAMPLING_SECONDS = 1;
const NORMAL_95 = 1.96;

/** The mean time of `work`. `reset` runs between samples, and is not timed. */
export function time(label: string, work: () => unknown, reset: () => void = () => {}): Figure {
  for (const end = performance.now() + WARM_UP_MS; performance.now() < end; reset()) work();
  globalThis.gc?.();
  const benchmark = new Benchmark({
    // A bound function has no source for the library to inline and recompile.
    fn: work.bind(null),
    minTime: SAMPLE_SECONDS,
    maxTime: SAMPLING_SECONDS,
    minSamples: 5,
    onCycle: reset,
  }).run();
  if (benchmark.error) throw benchmark.error;
  return { label, value: benchmark.stats.mean, unit: "seconds", spread: benchmark.stats.rme / 100 };
}

/** For times that were taken by hand. */
export function meanOf(label: string, seconds: readonly number[]): Figure {
  const mean = seconds.reduce((sum, sample) => sum + sample, 0) / seconds.length;
  const squares = seconds.reduce((sum, sample) => sum + (sample - mean) ** 2, 0);
  const error = Math.sqrt(squares / (seconds.length - 1) / seconds.length);
  return { label, value: mean, unit: "seconds", spread: (NORMAL_95 * error) / mean };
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
