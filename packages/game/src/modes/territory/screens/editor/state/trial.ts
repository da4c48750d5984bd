import { signal } from "@preact/signals";
import { messageOf } from "@salient/runtime/kit";
import { wrap } from "comlink";
import type { Bout, BoutResult, playBout } from "../../../editor/fairness.ts";
import type { Draft } from "./draft.ts";

export interface Run {
  /** The map as it was played. */
  readonly draft: Draft;
  readonly planned: number;
  readonly results: readonly BoutResult[];
  readonly isRunning: boolean;
  readonly fault?: string;
}

/** Bots play a map in a worker, on one seed after another. */
export class Trial {
  readonly run = signal<Run | null>(null);
  #worker: Worker | undefined;

  async start(draft: Draft, bout: Bout, planned: number): Promise<void> {
    this.stop();
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onerror = (): void => this.stop("The bots' worker could not run.");
    this.#worker = worker;
    this.run.value = { draft, planned, results: [], isRunning: true };
    const play = wrap<typeof playBout>(worker);
    const results: BoutResult[] = [];
    try {
      while (results.length < planned) {
        const config = { ...bout.config, seed: bout.config.seed + results.length };
        results.push(await play({ ...bout, config }));
        this.#update({ results: [...results] });
      }
      this.stop();
    } catch (error) {
      this.stop(messageOf(error));
    }
  }

  /** Keeps what has been found. A match that is under way never answers. */
  stop(fault?: string): void {
    if (!this.#worker) return;
    this.#worker.terminate();
    this.#worker = undefined;
    this.#update({ isRunning: false, fault });
  }

  #update(change: Partial<Run>): void {
    const run = this.run.peek();
    if (run) this.run.value = { ...run, ...change };
  }
}
