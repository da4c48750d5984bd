import { InputError } from "@salient/ecs-core";
import { type GameResult, loadMode, playGame, type Series } from "@salient/game";

export interface Batch {
  readonly series: Series;
  readonly seeds: readonly number[];
}

/** An error loses its class between threads, so bad input comes back as a `refusal`. */
export interface Played {
  readonly results: readonly GameResult[];
  readonly refusal?: string;
}

export default async function playBatch({ series, seeds }: Batch): Promise<Played> {
  const mode = await loadMode(series.mode);
  const results: GameResult[] = [];
  for (const seed of seeds) {
    try {
      results.push(playGame(mode, series, seed));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { results, refusal: `No match can begin on seed ${seed}. ${error.message}` };
    }
  }
  return { results };
}
