// The lab's results as tables of text, for the terminal, the report and the Mods screen alike.
import { formatNumber } from "../wording.ts";
import type { EqualGoldTable } from "./equal-gold.ts";
import type { Rate } from "./statistics.ts";
import type { SeriesSummary } from "./summary.ts";

export interface TextTable {
  readonly id: string;
  readonly title: string;
  readonly head: readonly string[];
  /** The first cell of each row names it. */
  readonly rows: readonly (readonly string[])[];
}

const NONE = "-";

export function describeSeries({ bots, games, seed }: SeriesSummary): string {
  const played =
    games === 1
      ? `1 game on seed ${seed}`
      : `${formatNumber(games)} games on seeds ${seed} to ${seed + games - 1}`;
  return `${bots.join(" against ")}, ${played}`;
}

export function summaryTables(summary: SeriesSummary): TextTable[] {
  const { games, wins, winRates, winsBySeat, winRatesBySeat, turns, draws } = summary;
  const rateHead = ["Wins", "Rate", "95% interval"];
  const tables: TextTable[] = [
    {
      id: "bots",
      title: "Wins by bot",
      head: ["Bot", ...rateHead],
      rows: [
        ...botNames(summary).map((name, bot) => rateRow(name, wins[bot], winRates[bot])),
        ...(draws > 0 ? [["draws", String(draws), percent(draws / games), NONE]] : []),
      ],
    },
    {
      id: "seats",
      title: "Wins by seat",
      head: ["Seat", ...rateHead],
      rows: winsBySeat.map((count, seat) => rateRow(`player ${seat}`, count, winRatesBySeat[seat])),
    },
    {
      id: "reasons",
      title: "How matches ended",
      head: ["Reason", "Games", "Share"],
      rows: Object.entries(summary.reasons)
        .sort(([, a], [, b]) => b - a)
        .map(([reason, count]) => [reason, String(count), percent(count / games)]),
    },
    {
      id: "lengths",
      title: "Match length",
      head: ["Measure", "Shortest", "Median", "Mean", "Longest"],
      rows: [["turns", ...[turns.min, turns.median, turns.mean, turns.max].map(whole)]],
    },
    ledgerTable(summary),
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}

function ledgerTable({ ledger, games }: SeriesSummary): TextTable {
  return {
    id: "ledger",
    title: "Gold and damage in an average game",
    head: ["Row", "Gold spent", "Damage", "Damage per gold"],
    rows: ledger.map(({ table, row, spent, damage, damagePerGold }) => [
      `${table}.${row}`,
      whole(spent / games),
      whole(damage / games),
      damagePerGold?.toFixed(2) ?? NONE,
    ]),
  };
}

export function equalGoldTable({ gold, units, margins }: EqualGoldTable): TextTable {
  const cell = (margin: number | null): string =>
    margin === null ? NONE : `${["-", "", "+"][Math.sign(margin) + 1]}${percent(Math.abs(margin))}`;
  return {
    id: "fights",
    title: `Equal-gold fights, ${formatNumber(gold)} a side: the row's hit points left, less the column's`,
    head: ["Unit", ...units],
    rows: units.map((unit, index) => [unit, ...margins[index].map(cell)]),
  };
}

/** Bots of one level are told apart by their place in the list. */
export function botNames({ bots }: SeriesSummary): string[] {
  return bots.map((level, index) =>
    bots.indexOf(level) === bots.lastIndexOf(level) ? level : `${level} ${index + 1}`,
  );
}

function rateRow(name: string, count: number, { rate, low, high }: Rate): string[] {
  return [name, String(count), percent(rate), `${percent(low)} to ${percent(high)}`];
}

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

function whole(value: number): string {
  return formatNumber(Math.round(value));
}
