import { hashJson, type Json } from "@salient/ecs-core";

/** The nearest-rank percentile. */
export function percentile(values: readonly number[], percent: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.ceil((sorted.length * percent) / 100) - 1] ?? Number.NaN;
}

/** How many acknowledged orders the server's record lacks, and how many it has beyond them. */
export function compareOrders(
  acknowledged: readonly Json[],
  recorded: readonly Json[],
): { lost: number; repeated: number } {
  const balance = new Map<string, number>();
  const count = (orders: readonly Json[], step: number): void => {
    for (const key of orders.map(hashJson)) balance.set(key, (balance.get(key) ?? 0) + step);
  };
  count(acknowledged, 1);
  count(recorded, -1);
  const excess = (sign: number): number =>
    [...balance.values()].reduce((sum, each) => sum + Math.max(0, sign * each), 0);
  return { lost: excess(1), repeated: excess(-1) };
}
