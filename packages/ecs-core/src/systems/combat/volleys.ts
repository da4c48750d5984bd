// Works out how much fire lands on each occupied tile. Each unit divides its damage evenly over
// the enemy tiles in its reach. Two methods give the same figures, and the cheaper one is used.

import type { Battlefield } from "../../battlefield/battlefield.ts";
import { diamondTableOf, type Positions } from "../../battlefield/positions.ts";
import { greatestReach } from "../../battlefield/rules.ts";
import { sizeOfStack, typeOfStack } from "../../battlefield/stacks.ts";
import { rangeBonusAt } from "../../battlefield/tiles.ts";
import { DiamondTable } from "../../grid/diamond-table.ts";
import { perWorld } from "../../world/per-world.ts";

/** Adds the player's fire to `incoming`, which has an entry for each position. */
export function fireVolleys(
  world: Battlefield,
  positions: Positions,
  player: number,
  incoming: Float64Array,
): void {
  const own = positions.start[player + 1] - positions.start[player];
  const pairs = own * (positions.count - own);
  if (pairs === 0) return;
  // Only the direct method knows who fired at whom, and events must say that.
  const isDirect = world.events !== null || pairs < diamondTableOf(world).area;
  (isDirect ? fireDirectly : fireThroughTable)(world, positions, player, incoming);
}

/** Tries every stack against every enemy tile. */
function fireDirectly(
  world: Battlefield,
  positions: Positions,
  player: number,
  incoming: Float64Array,
): void {
  const { stacks, stackCount, slots } = world.index.stacks;
  for (let at = positions.start[player]; at < positions.start[player + 1]; at++) {
    const tile = positions.tile[at];
    const bonus = rangeBonusAt(world, tile, player);
    for (let slot = tile * slots; slot < tile * slots + stackCount[tile]; slot++) {
      const unitType = typeOfStack(stacks[slot]);
      const { damage, range } = world.rules.units[unitType];
      const targets = enemiesWithin(positions, player, at, range + bonus);
      if (targets.length === 0) continue;
      const count = sizeOfStack(stacks[slot]);
      const share = Math.floor(damage / targets.length) * count;
      for (const target of targets) incoming[target] += share;
      world.events?.push({
        type: "fired",
        from: tile,
        owner: player,
        unitType,
        count,
        share,
        targets: targets.map((target) => positions.tile[target]),
      });
    }
  }
}

function enemiesWithin(
  positions: Positions,
  player: number,
  from: number,
  reach: number,
): number[] {
  const { x, y, start } = positions;
  const found: number[] = [];
  for (let enemy = 0; enemy < start.length - 1; enemy++) {
    if (enemy === player) continue;
    for (let at = start[enemy]; at < start[enemy + 1]; at++) {
      if (Math.abs(x[at] - x[from]) + Math.abs(y[at] - y[from]) <= reach) found.push(at);
    }
  }
  return found;
}

/** Counts the targets in one diamond table, and spreads the damage through another. */
function fireThroughTable(
  world: Battlefield,
  positions: Positions,
  player: number,
  incoming: Float64Array,
): void {
  const { x, y, count } = positions;
  const first = positions.start[player];
  const end = positions.start[player + 1];
  const targets = diamondTableOf(world);
  targets.clear();
  for (let at = 0; at < first; at++) targets.mark(x[at], y[at]);
  for (let at = end; at < count; at++) targets.mark(x[at], y[at]);
  targets.sweepMarks();

  const fire = fireTableOf(world);
  fire.clear();
  const { stacks, stackCount, slots } = world.index.stacks;
  for (let at = first; at < end; at++) {
    const tile = positions.tile[at];
    const bonus = rangeBonusAt(world, tile, player);
    for (let slot = tile * slots; slot < tile * slots + stackCount[tile]; slot++) {
      const { damage, range } = world.rules.units[typeOfStack(stacks[slot])];
      const inReach = targets.countMarks(x[at], y[at], range + bonus);
      if (inReach === 0) continue;
      const share = Math.floor(damage / inReach) * sizeOfStack(stacks[slot]);
      fire.addToDiamond(x[at], y[at], range + bonus, share);
    }
  }
  fire.sweepAmounts();
  for (let at = 0; at < first; at++) incoming[at] += fire.totalAt(x[at], y[at]);
  for (let at = end; at < count; at++) incoming[at] += fire.totalAt(x[at], y[at]);
}

const fireTableOf = perWorld(
  (world: Battlefield) => new DiamondTable(world.grid, greatestReach(world.rules)),
);
