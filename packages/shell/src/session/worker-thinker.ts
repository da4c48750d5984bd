import type { BotDecision, MatchConfig } from "@salient/ecs-core";
import { type JobSource, startJobs } from "./start-jobs.ts";
import type { Question, Thinker } from "./thinker.ts";

/** Bots work to a budget, so only a fault takes this long. */
const PATIENCE_MS = 90_000;

/** Thinks in a Web Worker, which starts on demand, and afresh if it has died or hung. */
export function createWorkerThinker(game: JobSource, config: MatchConfig): Thinker {
  let current: Thinker | null = null;
  const dispose = (): void => {
    current?.dispose();
    current = null;
  };
  return {
    decide(question: Question): Promise<BotDecision> {
      current ??= startWorker(game, config, dispose);
      return current.decide(question);
    },
    dispose,
  };
}

function startWorker(game: JobSource, config: MatchConfig, onDeath: () => void): Thinker {
  const waiting = new Map<ReturnType<typeof setTimeout>, (error: Error) => void>();
  const die = (cause: string): void => {
    for (const reject of waiting.values()) reject(new Error(cause));
    onDeath();
  };
  const { jobs, stop } = startJobs(game, () => die("Its worker could not run."));
  const opened = jobs.open(config).catch(() => die("Its rules could not be loaded."));
  return {
    decide: (question) =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(() => die("It took too long."), PATIENCE_MS);
        waiting.set(timer, reject);
        opened
          .then(() => jobs.decide(question))
          .then(resolve, reject)
          .finally(() => {
            clearTimeout(timer);
            waiting.delete(timer);
          });
      }),
    dispose(): void {
      for (const timer of waiting.keys()) clearTimeout(timer);
      stop();
    },
  };
}
