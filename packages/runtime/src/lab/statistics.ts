/** A share from 0 to 1, with its 95% confidence interval. */
export interface Rate {
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

export const Z_95 = 1.959964;
const PRECISION = 10_000;

/** Wilson's score interval, which stays honest for few games and for rates near 0 or 1. */
export function rateOf(successes: number, trials: number): Rate {
  const zSquared = Z_95 * Z_95;
  const centre = (successes + zSquared / 2) / (trials + zSquared);
  const variance = (successes * (trials - successes)) / trials + zSquared / 4;
  const margin = (Z_95 * Math.sqrt(variance)) / (trials + zSquared);
  return {
    rate: rounded(successes / trials),
    low: rounded(Math.max(0, centre - margin)),
    high: rounded(Math.min(1, centre + margin)),
  };
}

export interface Spread {
  readonly min: number;
  readonly median: number;
  readonly mean: number;
  readonly max: number;
}

export function spreadOf(values: readonly number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  const last = sorted.length - 1;
  return {
    min: sorted[0],
    median: (sorted[Math.floor(last / 2)] + sorted[Math.ceil(last / 2)]) / 2,
    mean: rounded(sorted.reduce((sum, value) => sum + value, 0) / sorted.length),
    max: sorted[last],
  };
}

/** How often each value occurs, in the order of the values. */
export function countEach(values: readonly (string | number)[]): Record<string, number> {
  const counts = new Map<string | number, number>();
  for (const value of values.toSorted()) counts.set(value, (counts.get(value) ?? 0) + 1);
  return Object.fromEntries(counts);
}

export function rounded(value: number): number {
  return Math.round(value * PRECISION) / PRECISION;
}
