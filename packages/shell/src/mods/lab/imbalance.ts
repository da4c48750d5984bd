import type { SeriesSummary } from "@salient/runtime";

type Ledger = SeriesSummary["ledger"];

/** Shares of the gold that went on a table. */
const NEGLECTED = 0.01;
const DOMINANT = 0.6;
/** With fewer to choose from, one is bound to take most of the gold. */
const LEAST_CHOICE = 3;

/** Sentences on the units that nobody buys, and on those that crowd out the rest. */
export function describeImbalance(ledger: Ledger): string[] {
  const units = ledger.filter(({ table }) => table === "units");
  if (!units.some(({ spent }) => spent > 0)) return [];
  const neglected = units.filter(({ share = 0 }) => share < NEGLECTED).map(({ row }) => row);
  const dominant = units.filter(
    ({ share = 0 }) => share >= DOMINANT && units.length >= LEAST_CHOICE,
  );
  return [
    ...dominant.map(
      ({ row, share = 0 }) =>
        `${row} crowds out the rest, with ${Math.round(share * 100)}% of the gold for units.`,
    ),
    ...(neglected.length > 0 ? [`Hardly anybody buys ${neglected.join(", ")}.`] : []),
  ];
}
