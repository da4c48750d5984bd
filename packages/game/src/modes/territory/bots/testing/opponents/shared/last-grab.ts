// Territory is counted once, after the last turn, so a tower that goes up in that turn need not last.

import { best } from "./figures.ts";
import { build, price, walk } from "./orders.ts";
import { Sites } from "./sites.ts";
import { groupBy, type Unit, type View } from "./view.ts";

/** The dash begins this many turns before the end. */
const DASH = 7;

export function isLastDash({ rules, turn }: View): boolean {
  return rules.turnLimit - turn < DASH;
}

/** Sends whoever can build to the sites that would win the most ground. Returns the others. */
export function dash(view: View, units: readonly Unit[]): Unit[] {
  const sites = new Sites(view, Infinity);
  const left = new Set(units);
  let unpromised = view.gold + view.income * (view.rules.turnLimit - view.turn - 1);
  for (const type of [view.tower, view.bunker]) {
    const turns = view.rules.turnLimit - view.turn - type.buildTurns;
    if (turns < 0) continue;
    const runners = [...left].filter(({ kind }) => kind.builds && kind.cost <= view.leader.cost);
    const stacks = groupBy(runners, ({ tile }) => tile).map((stack) => ({
      stack,
      steps: view.ground.walk(stack[0].tile, stack[0].kind.class),
    }));
    const offers = [...view.ground.terrain.keys()]
      .filter((tile) => sites.fits(tile, type))
      .flatMap((site) => {
        const way = best(stacks, ({ steps }) => -steps[site]);
        if (!way || way.steps[site] > turns * way.stack[0].kind.movement) return [];
        return { site, stack: way.stack, score: sites.gain(site, type) - way.steps[site] };
      })
      .sort((one, other) => other.score - one.score);
    for (const { site, stack } of offers) {
      if (unpromised < price(view, type)) break;
      const unit = sites.fits(site, type) ? stack.pop() : undefined;
      if (!unit) continue;
      unpromised -= price(view, type);
      sites.take(site, type);
      left.delete(unit);
      if (site !== unit.tile || !build(view, unit, type)) walk(view, [unit], "move", site);
    }
  }
  return [...left];
}
