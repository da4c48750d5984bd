// Fire through a diamond table. The cost grows with the stacks and the map, but not with range:
// mark the enemy tiles and sum them; let each stack count its targets and add its share to its
// diamond; sum again, and read each target's total.
import type { Battlefield } from "../../battlefield/battlefield.ts";
import { diamondTableOf, type Positions } from "../../battlefield/positions.ts";
import { sizeOfStack, typeOfStack } from "../../battlefield/stacks.ts";
import { type DiamondTable, leftCone, rightCone } from "../../grid/diamond-table.ts";

/** Two players count their targets in the two halves of one mark. `MAX_REACH` keeps each in its half. */
const HALF = 16;

export function fireThroughTable(
  world: Battlefield,
  positions: Positions,
  incoming: Float64Array,
): void {
  const table = diamondTableOf(world);
  const { start, count } = positions;
  for (let player = 0; player < world.players; player++) {
    if (player % 2 === 0) markTargets(table, positions, player);
    if (start[player] === start[player + 1]) continue;
    table.clearAmounts();
    shareDamage(world, table, positions, player);
    table.sumAmounts();
    collect(table, positions, 0, start[player], incoming);
    collect(table, positions, start[player + 1], count, incoming);
  }
}

function markTargets(
  table: DiamondTable,
  { x, y, start, bounds }: Positions,
  firstOfPair: number,
): void {
  const { marks } = table;
  table.frame(bounds);
  for (let owner = 0; owner < start.length - 1; owner++) {
    const mark = Number(owner !== firstOfPair) | (Number(owner !== firstOfPair + 1) << HALF);
    const end = start[owner + 1];
    for (let at = start[owner]; at < end; at++) marks[table.entry(x[at], y[at])] = mark;
  }
  table.sumMarks();
}

function shareDamage(
  world: Battlefield,
  table: DiamondTable,
  positions: Positions,
  player: number,
): void {
  const { stacks, stackCount, slots } = world.index.stacks;
  const { rangeBonus } = world.index;
  const { units } = world.rules;
  const { marks, amounts, stride, width } = table;
  const { tile: tiles, x, y } = positions;
  const half = (player % 2) * HALF;
  const end = positions.start[player + 1];
  for (let at = positions.start[player]; at < end; at++) {
    const tile = tiles[at];
    const centre = table.entry(x[at], y[at]);
    const column = (x[at] - table.left) | 0;
    const bonus = rangeBonus[tile];
    const firstSlot = Math.imul(tile, slots);
    for (
      let slot = (firstSlot + stackCount[tile] - 1) | 0;
      slot >= firstSlot;
      slot = (slot - 1) | 0
    ) {
      const stack = stacks[slot];
      const { damage, range } = units[typeOfStack(stack)];
      const reach = (range + bonus) | 0;
      const rise = Math.imul(reach, stride);
      const bottom = (centre + rise) | 0;
      const top = (centre - rise - stride) | 0;
      const left = leftCone(centre, column, reach, width);
      const right = rightCone(centre, column, reach, width);
      const targets = ((marks[bottom] - marks[left] - marks[right] + marks[top]) >> half) & 0xffff;
      if (targets === 0) continue;
      const share = ((damage / targets) | 0) * sizeOfStack(stack);
      amounts[bottom] += share;
      amounts[left] -= share;
      amounts[right] -= share;
      amounts[top] += share;
    }
  }
}

function collect(
  table: DiamondTable,
  { x, y }: Positions,
  first: number,
  end: number,
  incoming: Float64Array,
): void {
  const { amounts } = table;
  for (let at = first; at < end; at++) incoming[at] += amounts[table.entry(x[at], y[at])];
}
