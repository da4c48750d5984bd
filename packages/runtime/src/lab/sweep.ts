// How one side fares as one figure of the tables changes.
import type { Mode } from "@salient/ecs-core";
import { addUpFaults, type FaultCount } from "./faults.ts";
import type { Series, SeriesPlan } from "./series.ts";
import { type Rate, rateOf, rounded } from "./statistics.ts";
import type { SeriesSummary } from "./summary.ts";
import { describeSeeds, percent, type TextTable } from "./tables.ts";
import { planChange, type TablePath } from "./unequal-sides.ts";

/** Plays each series to its end, on whatever threads the caller has. */
export type PlaySeries = (all: readonly Series<string>[]) => Promise<SeriesSummary<string>[]>;

/** The first side's results at one value. Its rate counts a draw as half a win. */
export interface SweepPoint extends Rate {
  readonly value: number;
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
}

/** What `salient sweep --json` prints. */
export interface Sweep {
  readonly mode: string;
  readonly path: string;
  readonly bots: readonly string[];
  /** If factions met. Otherwise a side with the change met one without. */
  readonly factions?: readonly string[];
  readonly seed: number;
  /** At each value. */
  readonly games: number;
  readonly points: readonly SweepPoint[];
  readonly faults: readonly FaultCount[];
}

export interface Setting {
  readonly path: TablePath;
  readonly values: readonly number[];
}

/** Every value is played on the same seeds. */
export async function sweep(
  mode: Mode,
  plan: SeriesPlan<string>,
  { path, values }: Setting,
  play: PlaySeries,
): Promise<Sweep> {
  const summaries = await play(values.map((value) => planChange(mode, plan, path, value)));
  const { bots, factions, firstSeed: seed, games } = plan;
  return {
    mode: mode.id,
    path: path.join("."),
    bots,
    ...(factions && { factions }),
    seed,
    games,
    points: values.map((value, index) => pointOf(value, [summaries[index]])),
    faults: faultsIn(summaries),
  };
}

export function pointOf(value: number, summaries: readonly SeriesSummary<string>[]): SweepPoint {
  const total = (count: (summary: SeriesSummary<string>) => number): number =>
    summaries.reduce((sum, summary) => sum + count(summary), 0);
  const games = total(({ games }) => games);
  const wins = total(({ wins }) => wins[0]);
  const draws = total(({ draws }) => draws);
  return { value, games, wins, draws, ...rateOf(wins + draws / 2, games) };
}

export function faultsIn(summaries: readonly SeriesSummary<string>[]): FaultCount[] {
  return addUpFaults(summaries.flatMap(({ faults = [] }) => faults));
}

/** From `from` to `to`, both included if the steps reach it. */
export function stepsBetween(from: number, to: number, step: number): number[] {
  const count = Math.floor(rounded((to - from) / step)) + 1;
  return Array.from({ length: count }, (_, index) => rounded(from + index * step));
}

export function describeSweep(found: Sweep): string {
  const [first, second] = found.factions?.map((id) => `as ${id}`) ?? ["with the change", "without"];
  const [bot, rival] = found.bots;
  return `${bot} ${first} against ${rival} ${second}, at each value ${describeSeeds(found)}`;
}

/** `name` heads the column of values. */
export function pointsTable(name: string, points: readonly SweepPoint[]): TextTable {
  return {
    id: "points",
    title: "The first side's win rate, with a draw as half a win",
    head: [name, "Games", "Rate", "95% interval"],
    rows: points.map(({ value, games, rate, low, high }) => [
      String(value),
      String(games),
      percent(rate),
      `${percent(low)} to ${percent(high)}`,
    ]),
  };
}
