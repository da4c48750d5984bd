import { type BotLevel, isJsonObject, type JsonObject, type LedgerEntry } from "@salient/ecs-core";
import { addUpFaults, type FaultCount } from "./faults.ts";
import { addUp, botInSeat, type GameResult, type Series, seatingSeed } from "./series.ts";
import { countEach, type Rate, rateOf, rounded, type Spread, spreadOf } from "./statistics.ts";

export interface LedgerRow extends LedgerEntry {
  /** `null` where no gold was spent. */
  readonly damagePerGold: number | null;
  /** Its share of the gold that went on its table, from 0 to 1. */
  readonly share?: number;
}

/** What `salient sim --json` prints. The counts of two series add up to those of both. */
export interface SeriesSummary<Name extends string = BotLevel> {
  readonly mode: string;
  readonly bots: readonly Name[];
  readonly factions?: readonly string[];
  readonly seed: number;
  readonly games: number;
  /** In the order of `bots`. */
  readonly wins: readonly number[];
  readonly draws: number;
  readonly winsBySeat: readonly number[];
  readonly reasons: Readonly<Record<string, number>>;
  readonly winRates: readonly Rate[];
  readonly winRatesBySeat: readonly Rate[];
  readonly turns: Spread;
  /** How many games lasted each number of turns. */
  readonly lengths: Readonly<Record<string, number>>;
  readonly ledger: readonly LedgerRow[];
  /** The turn of the first death, over the games that had one. */
  readonly firstDeath?: Spread & { readonly games: number };
  /** The orders that bots lost, if any did. */
  readonly faults?: readonly FaultCount[];
}

/** The same whatever order the games finished in. */
export function summariseSeries<Name extends string = BotLevel>(
  series: Series<Name>,
  played: readonly GameResult[],
): SeriesSummary<Name> {
  const { mode, tables, bots, factions, firstSeed } = series;
  const records = played.toSorted((a, b) => a.seed - b.seed);
  const games = records.length;
  const wins = bots.map(() => 0);
  const winsBySeat = bots.map(() => 0);
  for (const { winner, allies = [], seed } of records) {
    for (const seat of winner === null ? [] : [winner, ...allies]) {
      wins[botInSeat(seat, seatingSeed(series, seed), bots.length)]++;
      winsBySeat[seat]++;
    }
  }
  const lengths = records.map(({ turns }) => turns);
  const booked = addUp(records.flatMap(({ ledger }) => ledger));
  const deaths = records.flatMap(({ firstDeath }) => firstDeath ?? []);
  const faults = addUpFaults(records.flatMap((record) => record.faults ?? []));
  return {
    mode,
    bots,
    ...(factions && { factions }),
    seed: firstSeed,
    games,
    wins,
    draws: records.filter(({ winner }) => winner === null).length,
    winsBySeat,
    reasons: countEach(records.map(({ reason }) => reason)),
    winRates: wins.map((count) => rateOf(count, games)),
    winRatesBySeat: winsBySeat.map((count) => rateOf(count, games)),
    turns: spreadOf(lengths),
    lengths: countEach(lengths),
    ledger: addUp([...booked, ...blankRows(tables, booked)]).map(toRow),
    ...(deaths.length > 0 && { firstDeath: { ...spreadOf(deaths), games: deaths.length } }),
    ...(faults.length > 0 && { faults }),
  };
}

/** Every row of the tables in the ledger, since a row that no bot wants is a finding too. */
function blankRows(tables: JsonObject, booked: readonly LedgerEntry[]): LedgerEntry[] {
  return [...new Set(booked.map(({ table }) => table))].flatMap((table) => {
    const rows = isJsonObject(tables[table]) ? Object.keys(tables[table]) : [];
    return rows.map((row) => ({ table, row, spent: 0, damage: 0 }));
  });
}

function toRow(
  { table, row, spent, damage }: LedgerEntry,
  _: number,
  all: readonly LedgerEntry[],
): LedgerRow {
  const total = all.reduce((sum, other) => sum + (other.table === table ? other.spent : 0), 0);
  const share = spent > 0 ? rounded(spent / total) : 0;
  const damagePerGold = spent > 0 ? rounded(damage / spent) : null;
  return { table, row, spent: rounded(spent), damage: rounded(damage), damagePerGold, share };
}
