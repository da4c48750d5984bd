// The turn that most opponents share. What sets them apart is the doctrine that they play it with.
import { command } from "./army.ts";
import { type Expansion, expand, splitCrew } from "./economy.ts";
import { dash, isLastDash } from "./last-grab.ts";
import { type Appetite, seek } from "./missions.ts";
import { price } from "./orders.ts";
import { hireBuilders, type Mix, needsYard, recruit, strike } from "./spending.ts";
import { type Unit, type View, worth } from "./view.ts";

export interface Doctrine {
  readonly builders: number;
  readonly mix: Mix;
  /** The worth of the army that comes before any building. Gold that is left over adds to it. */
  readonly army: number;
  readonly expansion?: Expansion;
  readonly appetite?: Appetite;
  /** What a strike's target must be worth, in times its price. */
  readonly bargain?: number;
  /** Takes some of the army out of the usual command, and returns the rest. */
  detach?(army: readonly Unit[]): readonly Unit[];
}

export function play(view: View, doctrine: Doctrine): void {
  const { mix, expansion, appetite, detach = (all) => all } = doctrine;
  if (isLastDash(view)) {
    command(view, dash(view, view.mine), seek(view, { intruders: 0, builders: 0, odds: 0 }));
    return;
  }
  const { builders, army } = splitCrew(view, doctrine.builders);
  hireBuilders(view, doctrine.builders);
  // The last recruits would come too late, and the dash needs their gold.
  if (view.rules.turnLimit - view.turn < SAVING)
    view.gold = Math.max(0, view.gold - DASH_TOWERS * price(view, view.tower));
  recruit(view, mix, doctrine.army - worth(army));
  strike(view, doctrine.bargain);
  const outpost = needsYard(view) && view.barracks;
  const saved = expand(view, builders, { outpost, ...expansion });
  if (view.turn > OPENING) recruit(view, mix, view.gold - saved);
  command(view, detach(army), seek(view, appetite));
}

/** Until this turn, spare gold waits for the builders. */
const OPENING = 15;
/** So many turns before the end, it begins to save for so many towers. */
const SAVING = 14;
const DASH_TOWERS = 20;

/** The worth of the enemy's army, without the soldiers who are likely to be builders. */
export function enemyArmy(view: View): number {
  return Math.max(0, worth(view.theirs) - 10 * view.soldier.cost);
}

/** A crew that grows from `first` to `last` over the opening. */
export function crew(view: View, first: number, last: number): number {
  return Math.round(first + (last - first) * Math.min(1, view.turn / OPENING));
}
