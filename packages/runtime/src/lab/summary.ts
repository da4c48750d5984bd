import { type BotLevel, isJsonObject, type JsonObject, type LedgerEntry } from "@salient/ecs-core";
import { addUp, botInSeat, type GameResult, type Series } from "./series.ts";
import { countEach, type Rate, rateOf, rounded, type Spread, spreadOf } from "./statistics.ts";

export interface LedgerRow extends LedgerEntry {
  /** `null` where no gold was spent. */
  readonly damagePerGold: number | null;
}

/** What `salient sim --json` prints. The counts of two series add up to those of both. */
export interface SeriesSummary {
  readonly mode: string;
  readonly bots: readonly BotLevel[];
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
}

/** The same whatever order the games finished in. */
export function summariseSeries(
  { mode, tables, bots, firstSeed }: Series,
  played: readonly GameResult[],
): SeriesSummary {
  const records = played.toSorted((a, b) => a.seed - b.seed);
  const games = records.length;
  const wins = bots.map(() => 0);
  const winsBySeat = bots.map(() => 0);
  for (const { winner, seed } of records) {
    if (winner === null) continue;
    wins[botInSeat(winner, seed, bots.length)]++;
    winsBySeat[winner]++;
  }
  const lengths = records.map(({ turns }) => turns);
  const booked = addUp(records.flatMap(({ ledger }) => ledger));
  return {
    mode,
    bots,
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
    ledger: addUp([...booked, ...blankRows(tables, booked)]).map(withDamagePerGold),
  };
}

/** Every row of the tables in the ledger, since a row that no bot wants is a finding too. */
function blankRows(tables: JsonObject, booked: readonly LedgerEntry[]): LedgerEntry[] {
  return [...new Set(booked.map(({ table }) => table))].flatMap((table) => {
    const rows = isJsonObject(tables[table]) ? Object.keys(tables[table]) : [];
    return rows.map((row) => ({ table, row, spent: 0, damage: 0 }));
  });
}

function withDamagePerGold({ table, row, spent, damage }: LedgerEntry): LedgerRow {
  const damagePerGold = spent > 0 ? rounded(damage / spent) : null;
  return { table, row, spent: rounded(spent), damage: rounded(damage), damagePerGold };
}
