import { type Army, InputError, type JsonObject, type Mode } from "@salient/ecs-core";
import { formatNumber } from "../wording.ts";
import { rounded } from "./statistics.ts";

/** Each type of unit against each other, with equal gold on both sides. */
export interface EqualGoldTable {
  readonly gold: number;
  readonly units: readonly string[];
  /**
   * `margins[a][b]` is the share of its hit points that `a` has left, less that of `b`: from 1, a
   * win without a scratch, to -1. It is `null` on the diagonal, and where an army is too large.
   */
  readonly margins: readonly (readonly (number | null)[])[];
  /** Why any unit is left out, and any pair did not fight. */
  readonly notes: readonly string[];
}

type Armies = readonly [Army, Army];

export const DEFAULT_GOLD = 500;
const LARGEST_ARMY = 2000;

/** Units that cost nothing have no equal in gold, and are left out. */
export function fightEqualGold(
  mode: Mode,
  tables: JsonObject,
  gold: number = DEFAULT_GOLD,
  onProgress?: (done: number, pairs: number) => void,
): EqualGoldTable {
  const { arena } = mode;
  if (!arena) {
    throw new InputError([{ path: [], message: `${mode.name} has no units that cost gold.` }]);
  }
  const listed = [...arena.prices(tables)];
  const prices = listed.filter(([, price]) => price > 0);
  const free = listed.filter(([, price]) => price <= 0).map(([type]) => type);
  const notes = free.map((type) => `${type} is left out: it costs nothing.`);
  const swarms = new Map<string, string[]>();
  const pairs = (prices.length * (prices.length - 1)) / 2;
  let done = 0;
  const margins = prices.map(() => prices.map((): number | null => null));
  for (const [a, [first, firstPrice]] of prices.entries()) {
    for (const [b, [second, secondPrice]] of prices.slice(0, a).entries()) {
      const purse = Math.max(gold, firstPrice, secondPrice);
      const armies: Armies = [
        { type: first, count: Math.round(purse / firstPrice) },
        { type: second, count: Math.round(purse / secondPrice) },
      ];
      const [larger, smaller] = armies.toSorted((x, y) => y.count - x.count);
      if (larger.count > LARGEST_ARMY) {
        swarms.set(larger.type, [...(swarms.get(larger.type) ?? []), smaller.type]);
      } else {
        const margin = marginOf((sides) => arena.fight(mode, tables, sides), armies);
        margins[a][b] = margin;
        margins[b][a] = margin && -margin;
      }
      onProgress?.(++done, pairs);
    }
  }
  for (const [type, rivals] of swarms) {
    const why = `equal gold buys over ${formatNumber(LARGEST_ARMY)} of it`;
    notes.push(`${type} did not fight ${rivals.join(", ")}: ${why}.`);
  }
  return { gold, units: prices.map(([type]) => type), margins, notes };
}

/** Fought from both sides of the field, so that the seat does not count. */
function marginOf(fight: (armies: Armies) => readonly number[], [a, b]: Armies): number {
  const [there, back] = [fight([a, b]), fight([b, a])];
  return rounded((there[0] - there[1] + back[1] - back[0]) / 2);
}
