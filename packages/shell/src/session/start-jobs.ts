import type { Mode } from "@salient/ecs-core";
import { type Remote, wrap } from "comlink";
import type { GameJobs } from "./game-worker.ts";

/** The part of a game that its jobs come from. */
export interface JobSource {
  loadMode(): Promise<Mode>;
  startWorker?(): Worker;
}

export interface RunningJobs {
  readonly jobs: Remote<GameJobs>;
  /** Jobs that are under way never answer. */
  stop(): void;
}

/** Starts the game's worker. `onFault` hears if it cannot run. */
export function startJobs(game: JobSource, onFault: () => void): RunningJobs {
  const worker = game.startWorker?.();
  if (!worker) return startOnThisThread(game, onFault);
  worker.onerror = onFault;
  return {
    jobs: wrap(worker),
    stop() {
      // Comlink holds a worker until its proxy is collected, so the worker must not hold the proxy.
      worker.onerror = null;
      worker.terminate();
    },
  };
}

/** Messages still pass through a channel, so the page can draw between one job and the next. */
function startOnThisThread(game: JobSource, onFault: () => void): RunningJobs {
  const { port1, port2 } = new MessageChannel();
  import("./game-worker.ts").then(({ serveJobs }) => serveJobs(game.loadMode(), port2), onFault);
  return { jobs: wrap(port1), stop: () => port1.close() };
}
