// Who can fire on whom, tile by tile. Combat's sums never need this: it serves the few units that
// must know, and those who watch.

import { distance, type Tile, tilesWithin } from "../grid/grid.ts";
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

/** In the order of `positions`. It tries the occupied tiles or those in reach, whichever are fewer. */
export function findTargets(world: Battlefield, positions: Positions, shooter: Shooter): Tile[] {
  const { from, owner, unitType, reach } = shooter;
  const { headcount, holder } = world.index.stacks;
  const { minRange, targets } = world.traits.units[unitType];
  const isSparse = positions.count < 2 * reach * reach;
  const candidates = isSparse
    ? positions.tile.subarray(0, positions.count)
    : tilesWithin(world.grid, from, reach);
  const found: Tile[] = [];
  for (const tile of candidates) {
    if (headcount[tile] === 0 || !canAimAt(world, owner, tile)) continue;
    const away = distance(world.grid, from, tile);
    if (away >= minRange && away <= reach && classesAt(world, tile) & targets) found.push(tile);
  }
  return isSparse ? found : found.sort((a, b) => holder[a] - holder[b]);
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
