// Builders take the residentials, and fill the safe ground with whatever pays best.

import type { Structure } from "./figures.ts";
import { FAR } from "./ground.ts";
import { build, flee, nearest, price, walk } from "./orders.ts";
import { Sites, type Taste } from "./sites.ts";
import { tuning } from "./tuning.ts";
import { defence, type Unit, type View } from "./view.ts";

export interface Expansion extends Taste {
  /** What the builder nearest to the enemy puts up next, saving for it if need be. */
  readonly outpost?: Structure | false;
}

/** Keeps `count` soldiers as builders, and returns them and all the other units. */
export function splitCrew(view: View, count: number): { builders: Unit[]; army: Unit[] } {
  const known = new Set(view.memory.builders);
  const soldiers = view.mine.filter(({ kind }) => kind === view.soldier);
  const newest = soldiers
    .filter(({ id }) => !known.has(id))
    .sort((one, other) => other.id - one.id);
  const builders = [...soldiers.filter(({ id }) => known.has(id)), ...newest].slice(0, count);
  view.memory.builders = builders.map(({ id }) => id);
  return { builders, army: view.mine.filter((unit) => !builders.includes(unit)) };
}

/** Returns the gold that should be kept for the next buildings. */
export function expand(view: View, builders: readonly Unit[], plan: Expansion = {}): number {
  const { outpost } = plan;
  const sites = new Sites(view);
  const safe = builders
    .filter((builder) => !escapes(view, builder))
    .sort((one, other) => sites.lead(one.tile) - sites.lead(other.tile));
  const choices = earners(view);
  const [first] = choices;
  let wanted = 0;
  const buy = (builder: Unit, type: Structure): boolean =>
    view.gold - wanted >= price(view, type) && build(view, builder, type);

  // Building takes no time, so whoever has arrived builds, and then whoever is passing a site.
  const hasArrived = ({ goal }: Unit): number => Number(goal === null);
  const pioneer = outpost
    ? (safe.find(({ tile, goal }) => goal === null && sites.fits(tile, outpost)) ?? safe[0])
    : undefined;
  if (pioneer && outpost && sites.fits(pioneer.tile, outpost)) {
    if (buy(pioneer, outpost)) sites.take(pioneer.tile, outpost);
    else wanted = price(view, outpost);
  }
  for (const builder of [...safe].sort((one, other) => hasArrived(other) - hasArrived(one))) {
    const isWorthIt = hasArrived(builder) || view.turn < tuning.hurryUntil;
    if (first && isWorthIt && sites.fits(builder.tile, first) && buy(builder, first))
      sites.take(builder.tile, first);
  }

  for (const unit of view.turn > tuning.hurryUntil ? view.mine : []) {
    const isFree =
      first === view.tower && sites.hasRoom(unit.tile, first) && !builders.includes(unit);
    if (isFree && view.danger[unit.tile] < tuning.armyDanger && buy(unit, first))
      sites.take(unit.tile, first);
  }

  const isWaiting = (builder: Unit): boolean => builder === pioneer && wanted > 0;
  const full = new Set<Structure>();
  for (const builder of takeResidentials(
    view,
    safe.filter((unit) => !isWaiting(unit)),
  )) {
    for (const type of outpost ? [outpost, ...choices] : choices) {
      const site = full.has(type) ? undefined : sites.pick(builder, type, plan);
      if (site === undefined) {
        full.add(type);
        continue;
      }
      sites.take(site, type);
      walk(view, [builder], "move", site);
      if (site === builder.tile && (type === outpost || !buy(builder, type)))
        wanted ||= price(view, type);
      break;
    }
  }
  if (pioneer && isWaiting(pioneer)) walk(view, [pioneer], "move", pioneer.tile);
  return Math.max(0, wanted - view.income);
}

/** The buildings that pay for themselves in time, the best first. */
function earners(view: View): Structure[] {
  const payback = (type: Structure): number => (price(view, type) * type.incomeEvery) / type.income;
  // Gold that is being saved earns nothing.
  const wait = (type: Structure): number => price(view, type) / Math.max(1, view.income) / 2;
  // A building's territory counts to the end, so the cheapest is always worth having.
  const turnsLeft = view.rules.turnLimit - view.turn;
  // A barracks draws air strikes, and so is built for its recruits alone.
  return [view.tower, view.bunker]
    .filter((type) => type === view.tower || payback(type) <= turnsLeft)
    .sort((one, other) => payback(one) + wait(one) - payback(other) - wait(other));
}

function escapes(view: View, builder: Unit): boolean {
  const enemy = nearest(view, view.theirs, builder.tile);
  if (!enemy || view.danger[builder.tile] <= tuning.builderDanger) return false;
  const isSheltered = !enemy.kind.pierce && defence(view, builder.tile) > view.danger[builder.tile];
  if (isSheltered) walk(view, [builder], "move", builder.tile);
  else flee(view, [builder], enemy.tile);
  return true;
}

/** Pairs builders with residentials, the nearest pair first. Returns those left over. */
function takeResidentials(view: View, builders: readonly Unit[]): Unit[] {
  const held = new Set(view.theirs.map(({ tile }) => tile));
  const pairs = view.buildings
    .filter(
      ({ type, side, tile }) =>
        side !== "mine" && type.captureTurns !== null && tile !== view.enemyHome,
    )
    .filter(({ tile }) => !held.has(tile) && view.danger[tile] <= tuning.builderDanger)
    .flatMap(({ tile }) => {
      const steps = view.ground.walk(tile, view.soldier.class);
      const isDeep = steps[view.home] > 3 * steps[view.enemyHome];
      return builders
        .map((builder) => ({ builder, tile, steps: steps[builder.tile] }))
        .filter((pair) => pair.steps < (isDeep ? 10 : FAR));
    })
    .sort((one, other) => one.steps - other.steps);
  const free = new Set(builders);
  const taken = new Set<number>();
  for (const { builder, tile } of pairs) {
    if (taken.has(tile) || free.size <= builders.length / 3 || !free.delete(builder)) continue;
    taken.add(tile);
    walk(view, [builder], "move", tile);
  }
  return [...free];
}
