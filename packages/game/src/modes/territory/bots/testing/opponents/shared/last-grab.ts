// Territory is counted once, after the last turn, so a tower that goes up in that turn need not last.

import { best } from "./figures.ts";
import { build, walk } from "./orders.ts";
import { Sites } from "./sites.ts";
import type { Unit, View } from "./view.ts";

/** The dash begins this many turns before the end. */
const DASH = 6;

export function isLastDash({ rules, turn }: View): boolean {
  return rules.turnLimit - turn < DASH;
}

/** Sends whoever can build to the sites that would win the most ground. Returns the others. */
export function dash(view: View, units: readonly Unit[]): Unit[] {
  const { ground, tower, rules, turn } = view;
  const sites = new Sites(view, Infinity);
  const walkingTurns = rules.turnLimit - turn - Math.max(0, tower.buildTurns);
  return units.filter((unit) => {
    if (!unit.kind.builds || unit.kind.cost > view.leader.cost) return true;
    const steps = ground.walk(unit.tile, unit.kind.class);
    const budget = Math.max(0, walkingTurns) * unit.kind.movement;
    const site = best(ground.around(unit.tile, budget), (tile) =>
      sites.fits(tile, tower) && steps[tile] <= budget
        ? sites.gain(tile, tower) - steps[tile] / 2
        : -Infinity,
    );
    if (site === undefined) return true;
    sites.take(site, tower);
    if (site !== unit.tile || !build(view, unit, tower)) walk(view, [unit], "move", site);
    return false;
  });
}
