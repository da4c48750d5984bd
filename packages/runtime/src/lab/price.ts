// The search for a fair price: a side that may buy a row plays one that may not, at many costs.
import type { Mode } from "@salient/ecs-core";
import { valueAt } from "../files/shape/shape.ts";
import { formatNumber } from "../wording.ts";
import { type BreakEven, findBreakEven } from "./break-even.ts";
import type { FaultCount } from "./faults.ts";
import type { SeriesPlan } from "./series.ts";
import type { SeriesSummary } from "./summary.ts";
import { faultsIn, type PlaySeries, pointOf, type SweepPoint } from "./sweep.ts";
import { planOffer, tableSelling } from "./unequal-sides.ts";

/** What `salient price --json` prints. */
export interface Price {
  readonly mode: string;
  readonly table: string;
  readonly row: string;
  readonly bots: readonly string[];
  readonly seed: number;
  /** What it costs in the tables. */
  readonly listed: number;
  readonly fair: BreakEven;
  /** By cost. */
  readonly points: readonly SweepPoint[];
  readonly faults: readonly FaultCount[];
}

const ROUNDS = 3;
/** The costs of the first round, as multiples of the listed one. */
const SURVEY = [0.25, 0.5, 1, 2, 4];
/** Later costs lie this far up the interval so far. Most are low, where the advantage shows. */
const CLOSE_UP = [0, 0.2, 0.45, 0.8];
const BELOW_INTERVAL = 0.85;
const FARTHER = [2, 4, 8];

/** Each cost in each round gets the plan's number of games, on seeds of its own. */
export async function findPrice(
  mode: Mode,
  plan: SeriesPlan<string>,
  row: string,
  play: PlaySeries,
): Promise<Price> {
  const table = tableSelling(plan.tables, row);
  const listed = Number(valueAt(plan.tables, [table, row, "cost"]));
  const played = new Map<number, SeriesSummary<string>[]>();
  let seriesPlanned = 0;
  const tryCosts = async (wanted: readonly number[]): Promise<SweepPoint[]> => {
    const costs = [...new Set(wanted.map((cost) => Math.max(1, Math.round(cost))))];
    const all = costs.map((cost) => {
      const firstSeed = plan.firstSeed + plan.games * seriesPlanned++;
      return planOffer(mode, { ...plan, firstSeed }, table, row, cost);
    });
    for (const [index, summary] of (await play(all)).entries()) {
      played.set(costs[index], [...(played.get(costs[index]) ?? []), summary]);
    }
    return [...played].sort(([a], [b]) => a - b).map(([cost, each]) => pointOf(cost, each));
  };

  let points = await tryCosts(SURVEY.map((factor) => factor * Math.max(1, listed)));
  for (let round = 1; round < ROUNDS; round++) points = await tryCosts(nextCosts(points));
  return {
    mode: mode.id,
    table,
    row,
    bots: plan.bots,
    seed: plan.firstSeed,
    listed,
    fair: findBreakEven(points),
    points,
    faults: faultsIn([...played.values()].flat()),
  };
}

function nextCosts(points: readonly SweepPoint[]): number[] {
  const { low, high } = findBreakEven(points);
  const [cheapest, dearest] = [points[0], points[points.length - 1]];
  if (dearest.low > 0.5) return FARTHER.map((factor) => dearest.value * factor);
  if (low === null) return FARTHER.map((factor) => cheapest.value / factor);
  const [from, to] = [low * BELOW_INTERVAL, high ?? dearest.value];
  return CLOSE_UP.map((share) => from * (to / from) ** share);
}

/** The verdict, in a sentence or two. */
export function describePrice({ row, listed, fair: { cost, low, high }, points }: Price): string {
  const [least, most] = [points[0], points[points.length - 1]].map(({ value }) =>
    formatNumber(value),
  );
  const now = `It costs ${formatNumber(listed)} now.`;
  if (low === null) {
    const ceiling = high === null ? "" : ` A fair price is ${formatNumber(high)} at most.`;
    return `Having ${row} was no clear advantage, even at a cost of ${least}.${ceiling} ${now}`;
  }
  if (high === null) {
    return `A fair price for ${row} is ${formatNumber(low)} or more: it may still be an advantage at ${most}. ${now}`;
  }
  const interval = `95% interval ${formatNumber(low)} to ${formatNumber(high)}`;
  return `A fair price for ${row} is about ${formatNumber(cost)} (${interval}). ${now}`;
}
