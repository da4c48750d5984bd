import type { BotDecision, MatchConfig } from "@salient/ecs-core";
import { wrap } from "comlink";
import { cardOf } from "../catalogue.ts";
import type { GameWorker } from "../worker.ts";
import type { Question, Thinker } from "./thinker.ts";

/** Bots work to a budget, so only a fault takes this long. */
const PATIENCE_MS = 90_000;

/** Thinks in a Web Worker, which starts on demand, and afresh if it has died or hung. */
export function createWorkerThinker(modeId: string, config: MatchConfig): Thinker {
  let current: Thinker | null = null;
  const dispose = (): void => {
    current?.dispose();
    current = null;
  };
  return {
    decide(question: Question): Promise<BotDecision> {
      current ??= startWorker(modeId, config, dispose);
      return current.decide(question);
    },
    dispose,
  };
}

function startWorker(modeId: string, config: MatchConfig, onDeath: () => void): Thinker {
  const worker = cardOf(modeId).startWorker();
  const remote = wrap<GameWorker>(worker);
  const waiting = new Map<ReturnType<typeof setTimeout>, (error: Error) => void>();
  const die = (cause: string): void => {
    for (const reject of waiting.values()) reject(new Error(cause));
    onDeath();
  };
  worker.onerror = () => die("Its worker could not run.");
  const opened = remote.open(config).catch(() => die("Its rules could not be loaded."));
  return {
    decide: (question) =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(() => die("It took too long."), PATIENCE_MS);
        waiting.set(timer, reject);
        opened
          .then(() => remote.decide(question))
          .then(resolve, reject)
          .finally(() => {
            clearTimeout(timer);
            waiting.delete(timer);
          });
      }),
    dispose(): void {
      for (const timer of waiting.keys()) clearTimeout(timer);
      // Comlink holds a worker until its proxy is collected, so the worker must not hold the proxy.
      worker.onerror = null;
      worker.terminate();
    },
  };
}
