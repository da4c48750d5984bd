// Fire by finding each stack's targets, which is quickest for a few stacks, and needs no kernel.

import type { Tile } from "../../../../grid/grid.ts";
import { perWorld } from "../../../../world/per-world.ts";
import type { Battlefield } from "../../../battlefield.ts";
import { listPositions, type Positions } from "../../../positions.ts";
import { sizeOfStack, typeOfStack } from "../../../stacks.ts";

const targetsOf = perWorld((world: Battlefield) => new Int32Array(world.ground.moveCost.length));
const entriesOf = perWorld((world: Battlefield) => new Int32Array(world.ground.moveCost.length));
const incomingOf = perWorld((world: Battlefield) => new Float64Array(world.ground.moveCost.length));

/** The damage that is aimed at each of the positions. It holds until the next scan. */
export interface Volleys {
  readonly positions: Positions;
  readonly incoming: Float64Array;
}

export function scanVolleys(world: Battlefield): Volleys {
  const positions = listPositions(world);
  const incoming = incomingOf(world).fill(0, 0, positions.count);
  const { stacks, stackCount, slots, holder } = world.index.stacks;
  const targets = targetsOf(world);
  const entries = entriesOf(world);
  for (let at = 0; at < positions.count; at++) entries[positions.tile[at]] = at;
  for (let at = 0; at < positions.count; at++) {
    const tile = positions.tile[at];
    const owner = holder[tile];
    for (let slot = tile * slots; slot < tile * slots + stackCount[tile]; slot++) {
      const { damage, range } = world.rules.units[typeOfStack(stacks[slot])];
      const reach = range + world.index.rangeBonus[tile];
      // Trying every position from each would grow with the square of a large battle.
      const found =
        positions.count < 4 * (reach + 1) * (reach + 1)
          ? searchPositions(positions, owner, at, reach, targets)
          : searchReach(world, entries, tile, reach, targets);
      if (found === 0) continue;
      const share = Math.floor(damage / found) * sizeOfStack(stacks[slot]);
      for (let target = 0; target < found; target++) incoming[targets[target]] += share;
    }
  }
  return { positions, incoming };
}

function searchPositions(
  positions: Positions,
  owner: number,
  from: number,
  reach: number,
  targets: Int32Array,
): number {
  const { x, y, start, count } = positions;
  const fromX = x[from];
  const fromY = y[from];
  const firstOwn = start[owner];
  let found = 0;
  for (let at = 0; at < count; at++) {
    if (at === firstOwn) at = start[owner + 1] - 1;
    else if (Math.abs(x[at] - fromX) + Math.abs(y[at] - fromY) <= reach) targets[found++] = at;
  }
  return found;
}

/** `entries` has the place of each occupied tile among the positions. */
function searchReach(
  { grid, index }: Battlefield,
  entries: Int32Array,
  from: Tile,
  reach: number,
  targets: Int32Array,
): number {
  const { width, height } = grid;
  const { headcount, holder } = index.stacks;
  const owner = holder[from];
  const fromX = from % width;
  const fromY = (from - fromX) / width;
  let found = 0;
  for (let y = Math.max(0, fromY - reach); y <= Math.min(height - 1, fromY + reach); y++) {
    const across = reach - Math.abs(y - fromY);
    const last = y * width + Math.min(width - 1, fromX + across);
    for (let tile = y * width + Math.max(0, fromX - across); tile <= last; tile++) {
      if (headcount[tile] > 0 && holder[tile] !== owner) targets[found++] = entries[tile];
    }
  }
  return found;
}
