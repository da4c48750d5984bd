import { availableParallelism } from "node:os";
import type { BotDecision } from "@salient/ecs-core";
import pLimit from "p-limit";
import Tinypool from "tinypool";
import type { Log } from "../api-error.ts";
import type { Survey, SurveyJob, ThinkJob } from "./jobs.ts";

/** Each call rejects if its job fails, or runs out of time or memory. */
export interface Workers {
  survey(job: SurveyJob): Promise<Survey>;
  think(job: ThinkJob): Promise<BotDecision>;
  close(): Promise<void>;
}

/** The build puts the jobs beside the command. */
const JOBS = new URL("server-jobs.js", import.meta.url);
/** With two, there is one left for the others while a match's bot is stuck. */
const MIN_THREADS = 2;
const MAX_THREADS = 8;
const HEAP_MEGABYTES = 512;

export function createWorkers(timeLimitMs: number, log: Log, jobs: URL = JOBS): Workers {
  const threads = Math.min(MAX_THREADS, Math.max(MIN_THREADS, availableParallelism() - 1));
  const pool = new Tinypool({
    filename: jobs.href,
    minThreads: threads,
    maxThreads: threads,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
  });
  pool.on("error", (error) => log("A worker failed between jobs.", error));
  // Jobs queue here rather than in the pool, so that waiting does not count against their time.
  const whenFree = pLimit(threads);
  const run = <Result>(name: keyof Workers, job: object): Promise<Result> =>
    whenFree(() => {
      const signal = AbortSignal.timeout(timeLimitMs);
      return pool.run(job, { name, signal }).catch((error: unknown) => {
        throw signal.aborted ? new Error(`The job took more than ${timeLimitMs} ms.`) : error;
      });
    });
  return {
    survey: (job) => run("survey", job),
    think: (job) => run("think", job),
    close() {
      whenFree.clearQueue();
      return pool.destroy();
    },
  };
}
