import { type GameResult, loadMode, playGame, type Series } from "@salient/game";

export interface Batch {
  readonly series: Series;
  readonly seeds: readonly number[];
}

export default async function playBatch({ series, seeds }: Batch): Promise<GameResult[]> {
  const mode = await loadMode(series.mode);
  return seeds.map((seed) => playGame(mode, series, seed));
}
