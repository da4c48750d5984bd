// Finds the cost at which a side's advantage ends. Below that cost, the log-odds of its winning
// grow with the logarithm of the discount. Above it they stay level, where bots stop buying, or
// fall, where they go on. The cost and both slopes are fitted by maximum likelihood.
import { Z_95 } from "./statistics.ts";
import type { SweepPoint } from "./sweep.ts";

/** A cost with its 95% interval. An end is `null` if it lies beyond the costs that were tried. */
export interface BreakEven {
  readonly cost: number;
  readonly low: number | null;
  readonly high: number | null;
}

type Point = Pick<SweepPoint, "value" | "games" | "wins" | "draws">;

const CANDIDATES = 400;
const STEEPEST = 50;
const BISECTIONS = 30;

export function findBreakEven(points: readonly Point[]): BreakEven {
  const costs = points.map(({ value }) => value);
  const [least, most] = [Math.min(...costs), Math.max(...costs)];
  const candidates = Array.from(
    { length: CANDIDATES + 1 },
    (_, index) => least * (most / least) ** (index / CANDIDATES),
  );
  const fits = candidates.map((cost) => {
    const cheaper = points.filter(({ value }) => value < cost);
    const dearer = points.filter(({ value }) => value >= cost);
    return bestFit(cheaper, cost) + bestFit(dearer, cost);
  });
  const best = Math.max(...fits);
  // Wilks's rule: the costs that fit nearly as well as the best make up the interval.
  const isPlausible = (fit: number): boolean => 2 * (best - fit) <= Z_95 * Z_95;
  const [first, last] = [fits.findIndex(isPlausible), fits.findLastIndex(isPlausible)];
  return {
    cost: Math.round(candidates[fits.indexOf(best)]),
    low: first === 0 ? null : Math.floor(candidates[first]),
    high: last === CANDIDATES ? null : Math.ceil(candidates[last]),
  };
}

/** The log-likelihood of the points on one side of the cost, under the slope that suits them best. */
function bestFit(points: readonly Point[], cost: number): number {
  const terms = points.map(({ value, games, wins, draws }) => ({
    discount: Math.log(cost / value),
    score: wins + draws / 2,
    games,
  }));
  let [low, high] = [0, STEEPEST];
  for (let step = 0; step < BISECTIONS; step++) {
    const slope = (low + high) / 2;
    const gradient = terms.reduce(
      (sum, { discount, score, games }) => sum + discount * (score - games / (1 + Math.exp(-slope * discount))),
      0,
    );
    if (gradient > 0) low = slope;
    else high = slope;
  }
  return terms.reduce(
    (sum, { discount, score, games }) => sum + score * low * discount - games * Math.log1p(Math.exp(low * discount)),
    0,
  );
}
