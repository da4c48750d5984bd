// Who can fire on whom, tile by tile. Combat's sums never need this: it serves the few units that
// must know, and those who watch.

import { cellOf, type Tile } from "../grid/grid.ts";
import type { Entity } from "../world/world.ts";
import type { Battlefield } from "./battlefield.ts";
import { listPositions, type Positions } from "./positions.ts";
import { typeOfStack } from "./stacks.ts";
import { reachFrom } from "./tiles.ts";
import { canAimAt, updateVision } from "./vision.ts";

export interface Shooter {
  readonly from: Tile;
  readonly owner: number;
  readonly unitType: number;
  readonly reach: number;
}

/** The tiles that the unit would fire on from this tile, once it stood still there. */
export function targetsOf(
  world: Battlefield,
  unit: Entity,
  from: Tile = world.components.Position.tile[unit],
): Tile[] {
  updateVision(world);
  return findTargets(world, listPositions(world), shooterAt(world, unit, from));
}

export function shooterAt(world: Battlefield, unit: Entity, from: Tile): Shooter {
  const { Owner, Unit } = world.components;
  const reach = reachFrom(world, unit, from);
  return { from, owner: Owner.player[unit], unitType: Unit.type[unit], reach };
}

/** In the order of `positions`. */
export function findTargets(world: Battlefield, positions: Positions, shooter: Shooter): Tile[] {
  const { holder } = world.index.stacks;
  const found: Tile[] = [];
  hasTarget(world, positions, shooter, (tile) => {
    found.push(tile);
    return false;
  });
  return world.players > 2 ? found.sort((a, b) => holder[a] - holder[b]) : found;
}

/** Whether some target passes the test. It tries the occupied tiles or those in reach, whichever are fewer. */
export function hasTarget(
  world: Battlefield,
  positions: Positions,
  shooter: Shooter,
  test?: (tile: Tile) => boolean,
): boolean {
  const { from, owner, unitType, reach } = shooter;
  const { width, height } = world.grid;
  const { headcount, holder } = world.index.stacks;
  const { minRange, targets } = world.traits.units[unitType];
  const [fromX, fromY] = cellOf(world.grid, from);
  const passes = (tile: Tile, away: number): boolean =>
    away >= minRange &&
    canAimAt(world, owner, tile) &&
    (classesAt(world, tile) & targets) !== 0 &&
    (test?.(tile) ?? true);
  if (positions.count < 2 * reach * reach) {
    const { tile, x, y, count } = positions;
    for (let at = 0; at < count; at++) {
      const away = Math.abs(x[at] - fromX) + Math.abs(y[at] - fromY);
      if (away <= reach && holder[tile[at]] !== owner && passes(tile[at], away)) return true;
    }
    return false;
  }
  for (let y = Math.max(0, fromY - reach); y <= Math.min(height - 1, fromY + reach); y++) {
    const down = Math.abs(y - fromY);
    const lastX = Math.min(width - 1, fromX + reach - down);
    for (let x = Math.max(0, fromX - reach + down); x <= lastX; x++) {
      const tile = y * width + x;
      if (headcount[tile] > 0 && holder[tile] !== owner && passes(tile, down + Math.abs(x - fromX)))
        return true;
    }
  }
  return false;
}

/** A bit for each class of unit on the tile. */
export function classesAt({ index, traits }: Battlefield, tile: Tile): number {
  const { stacks, stackCount, slots } = index.stacks;
  let classes = 0;
  for (let slot = tile * slots; slot < tile * slots + stackCount[tile]; slot++) {
    classes |= 1 << traits.units[typeOfStack(stacks[slot])].class;
  }
  return classes;
}
