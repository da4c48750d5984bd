// Each squad divides its fire among its targets. That is linear in the shooters, so it takes two
// sums: the weight of the targets in each squad's reach, and then the shares that fall on each tile.

import { perWorld } from "../../../world/per-world.ts";
import type { Battlefield } from "../../battlefield.ts";
import { Rings, sumOverPoints, sumWithinRings } from "../../ring-sums.ts";
import { times } from "../../traits.ts";
import { canAimAt } from "../../vision.ts";
import type { Squads } from "./squads.ts";

/** The fire on each class at each position: entry `position * classes + class`. */
export interface Fire {
  plain: Float64Array;
  piercing: Float64Array;
}

const workOf = perWorld(({ traits }: Battlefield) => ({
  fire: { plain: new Float64Array(0), piercing: new Float64Array(0) } as Fire,
  /** Units that can hurt the same classes have the same targets, and so are summed together. */
  targetSets: [...new Set(traits.units.map(({ targets }) => targets))],
  targets: new Rings(),
  shooters: new Rings(),
  plain: new Rings(),
  piercing: new Rings(),
}));

/** The result holds until the next combat. */
export function aimVolleys(world: Battlefield, squads: Squads): Fire {
  const { fire, targetSets } = workOf(world);
  const entries = squads.positions.count * world.traits.classes.length;
  for (const kind of ["plain", "piercing"] as const) {
    if (fire[kind].length < entries) fire[kind] = new Float64Array(2 * entries);
    else fire[kind].fill(0, 0, entries);
  }
  for (let player = 0; player < world.players; player++) {
    for (const classes of targetSets) aimVolley(world, squads, player, classes);
  }
  return fire;
}

/** A target's part in the division of fire. */
export function weightAt({ traits, index }: Battlefield, tile: number): number {
  return traits.spread === "units" ? index.stacks.headcount[tile] : 1;
}

/** What one unit of the squad puts on a class, for each part of the `weight` in its reach. */
export function shareOf(
  world: Battlefield,
  squads: Squads,
  squad: number,
  unitClass: number,
  weight: number,
): number {
  const { versus } = world.traits.units[squads.type[squad]];
  return Math.floor(times(squads.damage[squad], versus[unitClass]) / weight);
}

/** The fire of those of a player's squads that can hurt just these classes. */
function aimVolley(world: Battlefield, squads: Squads, player: number, classes: number): void {
  const work = workOf(world);
  const { targets, shooters, fire } = work;
  const present = listTargets(world, squads, player, classes, targets);
  listShooters(world, squads, player, classes, shooters);
  if (present === 0 || shooters.count === 0) return;
  sumWithinRings(world, shooters, targets);

  const {
    units,
    classes: { length: classCount },
  } = world.traits;
  for (let unitClass = 0; unitClass < classCount; unitClass++) {
    if (!(present & (1 << unitClass))) continue;
    work.plain.count = 0;
    work.piercing.count = 0;
    for (let at = 0; at < shooters.count; at++) {
      if (shooters.total[at] === 0) continue;
      const squad = shooters.source[at];
      squads.hasTargets[squad] = 1;
      const amount =
        shareOf(world, squads, squad, unitClass, shooters.total[at]) * squads.shooters[squad];
      const volley = units[squads.type[squad]].pierce ? work.piercing : work.plain;
      volley.add(
        squad,
        shooters.x[at],
        shooters.y[at],
        shooters.inner[at],
        shooters.outer[at],
        amount,
      );
    }
    land(world, work.plain, targets, fire.plain, unitClass);
    land(world, work.piercing, targets, fire.piercing, unitClass);
  }
}

/** Returns a bit for each of the classes that is on some target. */
function listTargets(
  world: Battlefield,
  squads: Squads,
  player: number,
  classes: number,
  targets: Rings,
): number {
  const { tile, x, y, count } = squads.positions;
  let present = 0;
  targets.count = 0;
  for (let at = 0; at < count; at++) {
    if (!(squads.classes[at] & classes) || !canAimAt(world, player, tile[at])) continue;
    present |= squads.classes[at] & classes;
    targets.add(at, x[at], y[at], 0, 0, weightAt(world, tile[at]));
  }
  return present;
}

function listShooters(
  { traits }: Battlefield,
  squads: Squads,
  player: number,
  classes: number,
  shooters: Rings,
): void {
  const { x, y, start } = squads.positions;
  shooters.count = 0;
  for (let squad = squads.first[start[player]]; squad < squads.first[start[player + 1]]; squad++) {
    const { targets, minRange } = traits.units[squads.type[squad]];
    const reach = squads.reach[squad];
    if (targets !== classes || squads.shooters[squad] === 0 || minRange > reach) continue;
    const at = squads.position[squad];
    shooters.add(squad, x[at], y[at], minRange, reach, 0);
  }
}

function land(
  world: Battlefield,
  volley: Rings,
  targets: Rings,
  fire: Float64Array,
  unitClass: number,
): void {
  if (volley.count === 0) return;
  sumOverPoints(world, volley, targets);
  const classCount = world.traits.classes.length;
  for (let at = 0; at < targets.count; at++) {
    fire[targets.source[at] * classCount + unitClass] += targets.total[at] * targets.value[at];
  }
}
