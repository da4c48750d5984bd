// The lab's results as tables of text, for the terminal, the report and the Mods screen alike.
import { counted, formatNumber } from "../wording.ts";
import type { EqualGoldTable } from "./equal-gold.ts";
import { FAULT_KINDS, type FaultCount } from "./faults.ts";
import type { Rate, Spread } from "./statistics.ts";
import type { SeriesSummary } from "./summary.ts";

export interface TextTable {
  readonly id: string;
  readonly title: string;
  readonly head: readonly string[];
  /** The first cell of each row names it. */
  readonly rows: readonly (readonly string[])[];
  /** Sentences to go under it. */
  readonly notes?: readonly string[];
}

type Summary = SeriesSummary<string>;

export const NONE = "-";

export function describeSeries(summary: Summary): string {
  return `${sidesOf(summary).join(" against ")}, ${describeSeeds(summary)}`;
}

export function describeSeeds({ games, seed }: Pick<Summary, "games" | "seed">): string {
  const seeds = games === 1 ? `seed ${seed}` : `seeds ${seed} to ${seed + games - 1}`;
  return `${counted(games, "game")} on ${seeds}`;
}

/** A sentence on how a bot lost orders. */
export function describeFault({ bot, kind, count, seed, turn, reason }: FaultCount): string {
  const when = count === 1 ? "once, " : `${formatNumber(count)} times, first `;
  return `${bot} ${FAULT_KINDS[kind]} ${when}in turn ${turn} on seed ${seed}: ${reason}`;
}

export function summaryTables(summary: Summary): TextTable[] {
  const { games, wins, winRates, winsBySeat, winRatesBySeat, turns, draws, firstDeath } = summary;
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
      rows: [
        spreadRow("turns", turns),
        ...(firstDeath ? [spreadRow(deathLabel(firstDeath.games, games), firstDeath)] : []),
      ],
    },
    ledgerTable(summary),
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}

function spreadRow(name: string, { min, median, mean, max }: Spread): string[] {
  return [name, ...[min, median, mean, max].map(whole)];
}

function deathLabel(deadly: number, games: number): string {
  return `turns to the first death${deadly < games ? ` (in ${deadly} of ${games} games)` : ""}`;
}

function ledgerTable({ ledger, games }: Summary): TextTable {
  return {
    id: "ledger",
    title: "Gold and damage in an average game",
    head: ["Row", "Gold spent", "Share", "Damage", "Damage per gold"],
    rows: ledger.map(({ table, row, spent, share = 0, damage, damagePerGold }) => [
      `${table}.${row}`,
      whole(spent / games),
      percent(share),
      whole(damage / games),
      damagePerGold?.toFixed(2) ?? NONE,
    ]),
  };
}

export function equalGoldTable({ gold, units, margins, notes }: EqualGoldTable): TextTable {
  const cell = (margin: number | null): string =>
    margin === null ? NONE : `${["-", "", "+"][Math.sign(margin) + 1]}${percent(Math.abs(margin))}`;
  return {
    id: "fights",
    title: `Equal-gold fights, ${formatNumber(gold)} a side: the row's hit points left, less the column's`,
    head: ["Unit", ...units],
    rows: units.map((unit, index) => [unit, ...margins[index].map(cell)]),
    notes,
  };
}

/** Bots of one level are told apart by their place in the list. */
export function botNames(summary: Summary): string[] {
  return sidesOf(summary).map((side, index, all) =>
    all.indexOf(side) === all.lastIndexOf(side) ? side : `${side} ${index + 1}`,
  );
}

function sidesOf({ bots, factions }: Summary): string[] {
  return bots.map((bot, index) => (factions ? `${bot} as ${factions[index]}` : bot));
}

function rateRow(name: string, count: number, { rate, low, high }: Rate): string[] {
  return [name, String(count), percent(rate), `${percent(low)} to ${percent(high)}`];
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

function whole(value: number): string {
  return formatNumber(Math.round(value));
}
