// Fire by trying every stack against every enemy tile, which is quickest for a few stacks.

import { perWorld } from "../../../../world/per-world.ts";
import type { Battlefield } from "../../../battlefield.ts";
import { listPositions, type Positions } from "../../../positions.ts";
import { sizeOfStack, typeOfStack } from "../../../stacks.ts";

const targetsOf = perWorld((world: Battlefield) => new Int32Array(world.ground.moveCost.length));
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
  for (let at = 0; at < positions.count; at++) {
    const tile = positions.tile[at];
    const owner = holder[tile];
    for (let slot = tile * slots; slot < tile * slots + stackCount[tile]; slot++) {
      const { damage, range } = world.rules.units[typeOfStack(stacks[slot])];
      const found = findTargets(
        positions,
        owner,
        at,
        range + world.index.rangeBonus[tile],
        targets,
      );
      if (found === 0) continue;
      const share = Math.floor(damage / found) * sizeOfStack(stacks[slot]);
      for (let target = 0; target < found; target++) incoming[targets[target]] += share;
    }
  }
  return { positions, incoming };
}

function findTargets(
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
