// Fire by trying every stack against every enemy tile. With few stacks this beats the table's
// sweeps, and it alone knows who fired at whom.
import type { Battlefield } from "../../battlefield/battlefield.ts";
import type { Positions } from "../../battlefield/positions.ts";
import { sizeOfStack, typeOfStack } from "../../battlefield/stacks.ts";
import { perWorld } from "../../world/per-world.ts";

const targetsOf = perWorld((world: Battlefield) => new Int32Array(world.ground.moveCost.length));

export function fireDirectly(
  world: Battlefield,
  positions: Positions,
  incoming: Float64Array,
): void {
  const { stacks, stackCount, slots, holder } = world.index.stacks;
  const targets = targetsOf(world);
  for (let at = 0; at < positions.count; at++) {
    const tile = positions.tile[at];
    const owner = holder[tile];
    for (let slot = tile * slots; slot < tile * slots + stackCount[tile]; slot++) {
      const unitType = typeOfStack(stacks[slot]);
      const { damage, range } = world.rules.units[unitType];
      const found = findTargets(
        positions,
        owner,
        at,
        range + world.index.rangeBonus[tile],
        targets,
      );
      if (found === 0) continue;
      const count = sizeOfStack(stacks[slot]);
      const share = Math.floor(damage / found) * count;
      for (let target = 0; target < found; target++) incoming[targets[target]] += share;
      world.events?.push({
        type: "fired",
        from: tile,
        owner,
        unitType,
        count,
        share,
        targets: Array.from(targets.subarray(0, found), (target) => positions.tile[target]),
      });
    }
  }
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
