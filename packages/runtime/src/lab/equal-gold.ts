import { type Army, InputError, type JsonObject, type Mode } from "@salient/ecs-core";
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
}

type Armies = readonly [Army, Army];

export const DEFAULT_GOLD = 500;
const LARGEST_ARMY = 2000;

/** Units that cost nothing have no equal in gold, and are left out. */
export function fightEqualGold(
  mode: Mode,
  tables: JsonObject,
  gold: number = DEFAULT_GOLD,
): EqualGoldTable {
  const { arena } = mode;
  if (!arena) {
    throw new InputError([{ path: [], message: `${mode.name} has no units that cost gold.` }]);
  }
  const prices = [...arena.prices(tables)].filter(([, price]) => price > 0);
  const margins = prices.map(() => prices.map((): number | null => null));
  for (const [a, [first, firstPrice]] of prices.entries()) {
    for (const [b, [second, secondPrice]] of prices.slice(0, a).entries()) {
      const purse = Math.max(gold, firstPrice, secondPrice);
      const margin = marginOf(
        (armies) => arena.fight(mode, tables, armies),
        [
          { type: first, count: Math.round(purse / firstPrice) },
          { type: second, count: Math.round(purse / secondPrice) },
        ],
      );
      margins[a][b] = margin;
      margins[b][a] = margin && -margin;
    }
  }
  return { gold, units: prices.map(([type]) => type), margins };
}

/** Fought from both sides of the field, so that the seat does not count. */
function marginOf(fight: (armies: Armies) => readonly number[], [a, b]: Armies): number | null {
  if (Math.max(a.count, b.count) > LARGEST_ARMY) return null;
  const [there, back] = [fight([a, b]), fight([b, a])];
  return rounded((there[0] - there[1] + back[1] - back[0]) / 2);
}
