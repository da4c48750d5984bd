import Tinypool from "tinypool";

const HEAP_MEGABYTES = 512;
/** Far beyond any trial's needs on a busy machine: this is for hangs, not for speed. */
export const PATIENCE_SECONDS = 100;

/** Trials with consecutive seeds, which take the kinds in turn. */
export function planTrials(kinds, count, firstSeed = 1) {
  return Array.from({ length: count }, (_, index) => {
    const seed = firstSeed + index;
    return { kind: kinds[seed % kinds.length], seed };
  });
}

/**
 * Runs a module's `trial(kind, seed)` on worker threads, under a cap on time and memory. A trial
 * throws if it fails, and otherwise returns counts of what it did, which are added up by kind.
 */
export async function runTrials(module, trials, options = {}) {
  const { threads = 1, seconds = PATIENCE_SECONDS, onDone } = options;
  const pool = new Tinypool({
    filename: new URL("worker.js", import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
  });
  const tallies = {};
  const failures = [];
  // Trials queue here rather than in the pool, so that waiting does not count against their time.
  const queue = trials.values();

  async function work() {
    for (const { kind, seed } of queue) {
      const signal = AbortSignal.timeout(seconds * 1000);
      try {
        const tally = await pool.run({ module: module.href, kind, seed }, { signal });
        tallies[kind] = addCounts(tallies[kind], { passed: 1, ...tally });
        onDone?.();
      } catch (error) {
        const cause = signal.aborted ? `It was still running after ${seconds} s.` : error.stack;
        failures.push({ kind, seed, cause });
        onDone?.(failures.at(-1));
      }
    }
  }

  await Promise.all(Array.from({ length: threads }, work));
  await pool.destroy();
  return { tallies, failures };
}

function addCounts(sums = {}, counts) {
  for (const [name, count] of Object.entries(counts)) sums[name] = (sums[name] ?? 0) + count;
  return sums;
}
