// Finds the cost at which a side's advantage ends. Below that cost its win rate rises from a half
// towards some ceiling. Above it the rate stays level, where bots stop buying, or falls, where they
// go on. The cost, and a curve for each side of it, are fitted by maximum likelihood.
import { Z_95 } from "./statistics.ts";
import type { SweepPoint } from "./sweep.ts";

/** A cost with its 95% interval. An end is `null` if it lies beyond the costs that were tried. */
export interface BreakEven {
  readonly cost: number;
  readonly low: number | null;
  readonly high: number | null;
}

type Point = Pick<SweepPoint, "value" | "games" | "wins" | "draws">;

const CANDIDATES = 120;

/** With fewer shapes to choose from, a wrong one would make the interval too narrow. */
const CURVES = [0, 0.25, 0.35, 0.5, 0.7, 1, 1.4, 2, 2.8, 4, 5.6, 8, 11].flatMap((steepness) =>
  [0.2, 0.3, 0.4, 0.45, 0.49].flatMap((height) =>
    [1, 1.5].map(
      (power) =>
        (discount: number): number =>
          0.5 + Math.sign(discount) * height * Math.tanh((steepness * Math.abs(discount)) ** power),
    ),
  ),
);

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

/** The log-likelihood of the points on one side of the cost, under the curve that suits them best. */
function bestFit(points: readonly Point[], cost: number): number {
  const fits = CURVES.map((chanceAt) =>
    points.reduce((sum, { value, games, wins, draws }) => {
      const chance = chanceAt(Math.log(cost / value));
      const score = wins + draws / 2;
      return sum + score * Math.log(chance) + (games - score) * Math.log(1 - chance);
    }, 0),
  );
  return Math.max(...fits);
}
