// What a squad does when nobody is fighting it.
import { type Mission, type Squad, squadsOf } from "./army.ts";
import { best, sum, THOUSAND } from "./figures.ts";
import { attack, hold, nearest, walk } from "./orders.ts";
import { type Building, groupBy, rangeBonus, type Unit, type View } from "./view.ts";

/** How far a unit may get ahead of its squad. */
const LEAD = 2;
/** A siege that would take longer is not begun. */
const PATIENCE = 12;

/** Walks to a tile in one body: whoever is ahead waits for the others. */
export function march(view: View, { units, tile }: Squad, to: number): void {
  const steps = view.ground.walk(to, view.soldier.class);
  const isAhead = (unit: Unit): boolean =>
    steps[unit.tile] < steps[tile] - LEAD - (unit.kind.movement < view.soldier.movement ? LEAD : 0);
  hold(view, units.filter(isAhead));
  walk(
    view,
    units.filter((unit) => !isAhead(unit)),
    "move",
    to,
  );
}

/** The tile that lies `share` of the way from our HQ to theirs. */
export function waypoint({ ground, home, enemyHome, tank }: View, share: number): number {
  const [out, back] = [ground.walk(home, tank.class), ground.walk(enemyHome, tank.class)];
  const whole = out[enemyHome];
  return (
    best(
      out.keys(),
      (tile) => -Math.max(out[tile] - share * whole, back[tile] - (1 - share) * whole),
    ) ?? home
  );
}

/** The enemy squad nearest to our HQ, among those in our half that are a threat to a building. */
export function intruder(view: View): Squad | undefined {
  const { ground } = view;
  const ours = view.buildings.filter(({ side }) => side === "mine");
  const inside = view.theirs.filter(
    ({ tile }) => ground.distance(tile, view.home) < ground.distance(tile, view.enemyHome),
  );
  return best(squadsOf(view, inside), (squad) => {
    const reach = Math.max(...squad.units.map(({ kind }) => kind.range + kind.dugInRange));
    const gap = ground.distance(nearest(view, ours, squad.tile)?.tile ?? view.home, squad.tile);
    const fromHome = ground.distance(squad.tile, view.home);
    const isThreat = fromHome < 6 || (gap <= reach + 3 && squad.worth >= 10 * view.soldier.cost);
    return isThreat ? squad.worth / (fromHome + 5) : -Infinity;
  });
}

/** Turns on an intruder, unless the squad is far bigger and far away. */
export function guarding(otherwise: Mission): Mission {
  let known: { view: View; enemy?: Squad } | undefined;
  return (view, squad, main) => {
    if (known?.view !== view) known = { view, enemy: intruder(view) };
    const { enemy } = known;
    const distance = (tile: number): number => view.ground.distance(squad.tile, tile);
    const isNeeded =
      enemy &&
      distance(enemy.tile) < distance(view.enemyHome) &&
      (enemy.worth > squad.worth / 4 || distance(enemy.tile) < 10);
    if (isNeeded) march(view, squad, enemy.tile);
    else otherwise(view, squad, main);
  };
}

/** Small squads join the main one, which alone goes on the mission. */
export function massed(mission: Mission, share = 0.5): Mission {
  return (view, squad, main) => {
    if (squad.worth >= share * main.worth) mission(view, squad, main);
    else walk(view, squad.units, "move", main.tile);
  };
}

/** Destroys the enemy's buildings. `drive` is the pull of their HQ, against that of the nearest. */
export function raze(drive = 0.3): Mission {
  return (view, squad) => {
    const { ground } = view;
    const steps = ground.walk(squad.tile, view.tank.class);
    const targets = view.buildings.filter(
      (building) =>
        building.side === "theirs" && building.hp < PATIENCE * harm(squad.units, building),
    );
    const next = best(
      targets,
      ({ tile, type }) =>
        (type.recruits ? 6 : 0) - steps[tile] - drive * ground.distance(tile, view.enemyHome),
    );
    if (!next) return march(view, squad, waypoint(view, 0.45));
    const idle = besiege(view, squad.units, targets);
    if (idle.length === 0) return;
    const isClose = ({ tile, kind }: Unit): boolean =>
      ground.distance(tile, next.tile) <= kind.range + kind.dugInRange + 2 * kind.movement;
    attack(view, idle.filter(isClose), next.tile);
    march(view, { ...squad, units: idle.filter((unit) => !isClose(unit)) }, next.tile);
  };
}

/** What a building loses in a turn to these units. */
export function harm(units: readonly Unit[], { type, isSite }: Building): number {
  const fire = (pierce: boolean): number =>
    sum(units, ({ kind }) => (kind.pierce === pierce ? kind.siege : 0));
  return fire(true) + Math.max(0, fire(false) - (isSite ? 0 : type.defence / THOUSAND));
}

/** Gives each building in reach the fire that it takes, and no more. Returns the units left over. */
function besiege(view: View, units: readonly Unit[], targets: readonly Building[]): Unit[] {
  const left = new Set(units);
  const stacks = groupBy(units, ({ tile, kind }) => `${tile} ${kind.id}`).map((stack) => {
    const [{ tile, kind }] = stack;
    return { stack, tile, reach: kind.range + kind.dugInRange + rangeBonus(view, tile) };
  });
  const urgency = ({ type, hp }: Building): number => (type.recruits ? 1 : 0) + type.income / hp;
  for (const target of [...targets].sort((one, other) => urgency(other) - urgency(one))) {
    const able = stacks
      .filter(({ tile, reach }) => view.ground.distance(tile, target.tile) <= reach)
      .flatMap(({ stack }) => stack.filter((unit) => left.has(unit)));
    if (
      harm(able, target) * PATIENCE < target.hp ||
      (harm(able, target) < harm([...left], target) / 3 && harm(able, target) < target.hp)
    )
      continue;
    const party: Unit[] = [];
    for (const unit of able) {
      if (harm(party, target) >= target.hp) break;
      party.push(unit);
      left.delete(unit);
    }
    attack(view, party, target.tile);
  }
  return [...left];
}
