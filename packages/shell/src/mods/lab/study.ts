import { type ReadonlySignal, signal } from "@preact/signals";
import type { JsonObject, Mode } from "@salient/ecs-core";
import {
  type GameResult,
  messageOf,
  type PlaySeries,
  type SweepPoint,
  seedsOf,
  summariseSeries,
} from "@salient/runtime";
import { cardOf } from "../../catalogue.ts";
import { type RunningJobs, startJobs } from "../../session/start-jobs.ts";

/** A side's win rate at several values of one figure. */
export interface Result {
  readonly points: readonly SweepPoint[];
  readonly verdict: string;
  /** The value that the verdict recommends. */
  readonly best?: number;
}

export interface Progress {
  readonly isRunning: boolean;
  readonly played: number;
  /** A search adds to this as it goes. */
  readonly planned: number;
  readonly result?: Result;
  readonly fault?: string;
}

/** A sweep, or a search for a fair price. */
export interface Study {
  readonly tables: JsonObject;
  readonly path: readonly string[];
  readonly progress: ReadonlySignal<Progress>;
  cancel(): void;
}

const MOST_WORKERS = 4;

export function startStudy(
  mode: Mode,
  subject: Pick<Study, "tables" | "path">,
  find: (play: PlaySeries) => Promise<Result>,
): Study {
  const progress = signal<Progress>({ isRunning: true, played: 0, planned: 0 });
  const update = (change: Partial<Progress>): void => {
    progress.value = { ...progress.peek(), ...change };
  };
  const stop = (end: Partial<Progress> = {}): void => {
    for (const worker of workers) worker.stop();
    update({ ...end, isRunning: false });
  };
  // One core is left to the page.
  const count = Math.max(1, Math.min(MOST_WORKERS, navigator.hardwareConcurrency - 1));
  const workers = Array.from({ length: count }, () =>
    startJobs(cardOf(mode.id), () => stop({ fault: "The lab's worker could not run." })),
  );

  const play: PlaySeries = async (all) => {
    const records = all.map((): GameResult[] => []);
    const games = all.flatMap((series, index) =>
      [...seedsOf(series)].map((seed) => ({ index, seed })),
    );
    update({ planned: progress.peek().planned + games.length });
    // The workers share one iterator, so each takes the next game that is left.
    const queue = games.values();
    const drain = async ({ jobs }: RunningJobs): Promise<void> => {
      for (const { index, seed } of queue) {
        records[index].push(await jobs.play(all[index], seed));
        update({ played: progress.peek().played + 1 });
      }
    };
    await Promise.all(workers.map(drain));
    return all.map((series, index) => summariseSeries(series, records[index]));
  };
  find(play).then(
    (result) => stop({ result }),
    (error: unknown) => stop({ fault: messageOf(error) }),
  );
  return { ...subject, progress, cancel: () => stop() };
}
