import {
  type GameResult,
  type Series,
  type SeriesSummary,
  seedsOf,
  summariseSeries,
} from "@salient/runtime";
import Tinypool from "tinypool";
import { endGroupsOnExit } from "../bots/process-groups.ts";
import { makeFolder } from "../disk.ts";
import { badInput } from "../output.ts";
import { startProgress } from "../progress.ts";
import { type Batch, type Conditions, type Played, playBatch } from "./play-batch.ts";

export interface PlayOptions extends Conditions {
  readonly threads: number;
}

type Collect = (batch: Batch, played: Played) => void;

/** Enough batches to keep the bar moving and the threads evenly loaded, and no more. */
const BATCHES_PER_THREAD = 100;

/** Plays every game of each series, and sums each up. */
export async function playSeries(
  all: readonly Series<string>[],
  { threads: wantedThreads, ...conditions }: PlayOptions,
): Promise<SeriesSummary<string>[]> {
  if (conditions.replays) await makeFolder(conditions.replays);
  if (conditions.sources.size > 0) endGroupsOnExit();
  const games = all.reduce((total, series) => total + series.games, 0);
  const threads = Math.min(wantedThreads, games);
  const size = Math.ceil(games / (threads * BATCHES_PER_THREAD));
  const batches = all.flatMap((series) =>
    split(seedsOf(series), size).map((seeds): Batch => ({ series, seeds, conditions })),
  );
  const played = new Map(all.map((series): [Series<string>, GameResult[]] => [series, []]));
  const progress = startProgress(games, "games");
  const collect: Collect = ({ series }, { results, refusal }) => {
    if (refusal) throw badInput(refusal);
    played.get(series)?.push(...results);
    progress.increment(results.length);
  };
  try {
    await (threads > 1 ? playInPool(batches, threads, collect) : playHere(batches, collect));
  } finally {
    progress.stop();
  }
  return [...played].map(([series, results]) => summariseSeries(series, results));
}

async function playHere(batches: readonly Batch[], collect: Collect): Promise<void> {
  for (const batch of batches) {
    // A turn of the event loop lets the bar draw.
    await new Promise(setImmediate);
    collect(batch, await playBatch(batch));
  }
}

async function playInPool(
  batches: readonly Batch[],
  threads: number,
  collect: Collect,
): Promise<void> {
  const filename = new URL("sim-worker.js", import.meta.url).href;
  const pool = new Tinypool({ filename, minThreads: threads, maxThreads: threads });
  try {
    await Promise.all(batches.map(async (batch) => collect(batch, await pool.run(batch))));
  } finally {
    await pool.destroy();
  }
}

function split(seeds: readonly number[], size: number): number[][] {
  return Array.from({ length: Math.ceil(seeds.length / size) }, (_, index) =>
    seeds.slice(index * size, (index + 1) * size),
  );
}
