import { availableParallelism } from "node:os";
import type { BotDecision } from "@salient/ecs-core";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import Tinypool from "tinypool";
import type { Log } from "../api-error.ts";
import type { StepJob, ThinkJob } from "./jobs.ts";
import type { OutputOf, StepName } from "./steps.ts";
import type { Survey, SurveyJob } from "./survey.ts";

/** Each call rejects if its job fails, or runs out of time or memory. */
export interface Workers {
  survey(job: SurveyJob, limitMs: number): Promise<Survey>;
  think(job: ThinkJob, limitMs: number): Promise<BotDecision>;
  step<Name extends StepName>(job: StepJob<Name>, limitMs: number): Promise<OutputOf<Name>>;
  close(): Promise<void>;
}

export interface WorkerOptions {
  readonly log: Log;
  /** A thread that has had no job for this long ends, and gives its memory back. */
  readonly idleMs: number;
  readonly jobs?: URL;
  /** How many quick jobs run at once. */
  readonly lanes?: number;
}

/** The build puts the jobs beside the command. */
const JOBS = new URL("server-jobs.js", import.meta.url);
const LANES = Math.min(8, Math.max(2, availableParallelism() - 1));
const HEAP_MEGABYTES = 512;
/** A job that runs for longer than this is slow. */
const QUICK_MS = 250;
/** How many slow jobs of each origin may run for each lane: the foreseen, and the others. */
const SLOW_PER_LANE = 3;

/**
 * A slow job must not hold up the quick ones. So a job that turns out slow keeps its thread but
 * gives up its lane, and the next of its kind for the same match takes no lane at all.
 */
export function createWorkers({ log, idleMs, jobs = JOBS, lanes = LANES }: WorkerOptions): Workers {
  const threads = lanes * (1 + 2 * SLOW_PER_LANE);
  const pool = new Tinypool({
    filename: jobs.href,
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: idleMs,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
  });
  pool.on("error", (error) => log("A worker failed between jobs.", error));
  // Jobs queue here rather than in the pool, so that waiting does not count against their time.
  const [quick, slow] = [pLimit(lanes), pLimit(lanes * SLOW_PER_LANE)];
  const unforeseen = pLimit(lanes * (1 + SLOW_PER_LANE));
  const wasSlow = new LRUCache<string, true>({ max: 10_000 });

  async function runNow<Result>(name: string, job: object, limitMs: number): Promise<Result> {
    const signal = AbortSignal.timeout(limitMs);
    return pool.run(job, { name, signal }).catch((error: unknown) => {
      throw signal.aborted ? new Error(`The job took more than ${limitMs} ms.`) : error;
    });
  }

  function run<Result>(name: string, job: object, limitMs: number, kind?: string): Promise<Result> {
    const timed = (): Promise<Result> => {
      const start = performance.now();
      return runNow<Result>(name, job, limitMs).finally(() => {
        if (kind) wasSlow.set(kind, performance.now() - start > QUICK_MS || undefined);
      });
    };
    if (kind && wasSlow.has(kind)) return slow(timed);
    return new Promise((resolve, reject) => {
      const inLane = (leave: () => void): void => {
        const overdue = setTimeout(leave, QUICK_MS);
        unforeseen(timed)
          .then(resolve, reject)
          .finally(() => {
            clearTimeout(overdue);
            leave();
          });
      };
      quick(() => new Promise<void>(inLane));
    });
  }

  return {
    survey: (job, limitMs) => run("survey", job, limitMs),
    think: (job, limitMs) => run("think", job, limitMs, `${job.matchId} think`),
    step: (job, limitMs) => run("step", job, limitMs, `${job.matchId} ${job.name}`),
    close() {
      for (const queue of [quick, slow, unforeseen]) queue.clearQueue();
      return pool.destroy();
    },
  };
}
