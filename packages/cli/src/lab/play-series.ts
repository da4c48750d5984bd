import { type GameResult, type Series, seedsOf } from "@salient/game";
import { Presets, SingleBar } from "cli-progress";
import Tinypool from "tinypool";
import { badInput } from "../output.ts";
import playBatch, { type Batch, type Played } from "./sim-worker.ts";

/** Enough batches to keep the bar moving and the threads evenly loaded, and no more. */
const BATCHES_PER_THREAD = 100;

/** Plays every game of a series, with a progress bar if standard error is a terminal. */
export async function playSeries(series: Series, wantedThreads: number): Promise<GameResult[]> {
  const threads = Math.min(wantedThreads, series.games);
  const batches = split(series, threads * BATCHES_PER_THREAD);
  const records: GameResult[] = [];
  const bar = new SingleBar(
    {
      format: "{bar} {value}/{total} games, {eta_formatted} left",
      clearOnComplete: true,
      linewrap: true,
    },
    Presets.shades_classic,
  );
  const collect = ({ results, refusal }: Played): void => {
    if (refusal) throw badInput(refusal);
    bar.update(records.push(...results));
  };
  bar.start(series.games, 0);
  try {
    if (threads > 1) await playInPool(batches, threads, collect);
    else for (const batch of batches) await playHere(batch).then(collect);
  } finally {
    bar.stop();
  }
  return records;
}

async function playHere(batch: Batch): Promise<Played> {
  // A turn of the event loop lets the bar draw.
  await new Promise(setImmediate);
  return playBatch(batch);
}

async function playInPool(
  batches: readonly Batch[],
  threads: number,
  collect: (played: Played) => void,
): Promise<void> {
  const filename = new URL("sim-worker.js", import.meta.url).href;
  const pool = new Tinypool({ filename, minThreads: threads, maxThreads: threads });
  try {
    await Promise.all(batches.map((batch) => pool.run(batch).then(collect)));
  } finally {
    await pool.destroy();
  }
}

function split(series: Series, parts: number): Batch[] {
  const seeds = seedsOf(series);
  const size = Math.ceil(seeds.length / parts);
  return Array.from({ length: Math.ceil(seeds.length / size) }, (_, index) => ({
    series,
    seeds: seeds.slice(index * size, (index + 1) * size),
  }));
}
