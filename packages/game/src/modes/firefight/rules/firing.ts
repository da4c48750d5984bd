import {
  cellOf,
  type Entity,
  idOf,
  NO_ENTITY,
  type Tile,
  type Trace,
  traceLine,
  type Vector,
} from "@salient/ecs-core";
import { advanced, heading, randomNormal, rotated } from "./maths.ts";
import {
  cellOfPawn,
  FIRE,
  type FirefightWorld,
  kindAt,
  pawnAt,
  pawnsPlanning,
  plannedPoint,
  type Shot,
  weaponOf,
} from "./world.ts";

export interface Flight {
  readonly tiles: readonly Tile[];
  readonly length: number;
  readonly end: Shot["end"];
  readonly hit: Entity;
}

const ENDS = { solid: "wall", edge: "edge", limit: "range" } as const;

/** A shot's line over the terrain alone. */
export function traceShot(
  world: FirefightWorld,
  from: Tile,
  direction: Vector,
  range: number,
): Trace {
  return traceLine(world.grid, from, direction, range, (tile) => !kindAt(world, tile).shoot);
}

/** How far a line runs before it touches a pawn `offset` from its start; infinite if it misses. */
export function lengthToRim(world: FirefightWorld, offset: Vector, direction: Vector): number {
  const radius = world.tables.rules.pawnWidth / 2;
  const along = offset[0] * direction[0] + offset[1] * direction[1];
  const aside = offset[0] * direction[1] - offset[1] * direction[0];
  const halfChordSquared = radius * radius - aside * aside;
  return halfChordSquared < 0 ? Number.POSITIVE_INFINITY : along - Math.sqrt(halfChordSquared);
}

/** Where a shot of this pawn ends, if it leaves in this direction. */
export function fly(world: FirefightWorld, shooter: Entity, direction: Vector): Flight {
  const { Position, Damage } = world.components;
  const [fromX, fromY] = cellOfPawn(world, shooter);
  const { tiles, length, end } = traceShot(
    world,
    Position.tile[shooter],
    direction,
    Damage.range[shooter],
  );
  // A pawn is no wider than its tile, so only those on crossed tiles can be hit, and in this order.
  for (let index = 1; index < tiles.length; index++) {
    const hit = pawnAt(world, tiles[index]);
    if (hit === NO_ENTITY) continue;
    const [x, y] = cellOfPawn(world, hit);
    const toRim = lengthToRim(world, [x - fromX, y - fromY], direction);
    if (toRim <= length)
      return { tiles: tiles.slice(0, index + 1), length: toRim, end: "pawn", hit };
  }
  return { tiles, length, end: ENDS[end], hit: NO_ENTITY };
}

/** The fallen are removed later: here they still fire, and still stop shots. */
export function fireSystem(world: FirefightWorld): void {
  world.state.shots = pawnsPlanning(world, FIRE).flatMap((pawn) =>
    Array.from({ length: weaponOf(world, pawn).shots }, () => fireShot(world, pawn)),
  );
}

function fireShot(world: FirefightWorld, pawn: Entity): Shot {
  const { Health, Damage, Owner } = world.components;
  const weapon = weaponOf(world, pawn);
  const from = cellOfPawn(world, pawn);
  const aim = plannedPoint(world, pawn);
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  const error = randomNormal(world.random) * weapon.accuracy + 0;
  const direction = rotated(heading(from, aim), error);
  const { tiles, length, end, hit } = fly(world, pawn, direction);
  const damage = hit === NO_ENTITY ? 0 : Math.min(Health.hp[hit], Damage.amount[pawn]);
  if (damage > 0) Health.hp[hit] -= damage;
  const shot: Shot = {
    pawn: idOf(world, pawn),
    team: Owner.player[pawn],
    weapon: weapon.id,
    from,
    aim,
    error,
    to: advanced(from, direction, length),
    tiles: tiles.map((tile) => cellOf(world.grid, tile)),
    end,
    hit: hit === NO_ENTITY ? null : idOf(world, hit),
  };
  world.events?.push({ type: "shot", damage, ...shot });
  return shot;
}
