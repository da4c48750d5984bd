// Walking distances.
import { TERRAIN } from "./rules.ts";

export const FAR = 9999;

function stepCost(board, tile, vehicle) {
  const land = board.land[tile];
  return board.blocked[tile] || (vehicle && land === TERRAIN.m) ? Infinity : land.cost;
}

function eachNeighbour({ width, size }, tile, visit) {
  if (tile % width > 0) visit(tile - 1);
  if (tile % width < width - 1) visit(tile + 1);
  if (tile >= width) visit(tile - width);
  if (tile + width < size) visit(tile + width);
}

// The cost of the walk between every tile and the nearest source. `tolls` adds a whole number to each tile.
export function distances(board, sources, vehicle = 0, tolls = undefined) {
  const field = new Int16Array(board.size).fill(FAR);
  const buckets = [[...sources]];
  for (const tile of sources) field[tile] = 0;
  let cost = 0;
  const relax = (next) => {
    const total = cost + stepCost(board, next, vehicle) + (tolls ? tolls[next] : 0);
    if (total >= field[next]) return;
    field[next] = total;
    buckets[total] ??= [];
    buckets[total].push(next);
  };
  for (; cost < buckets.length; cost++) {
    for (const tile of buckets[cost] ?? [])
      if (field[tile] === cost) eachNeighbour(board, tile, relax);
  }
  return field;
}

// Where a unit can step, and at what cost. A neighbour that is too dear for one turn is listed too.
export function steps(board, { tile, row }) {
  const costs = new Map([[tile, 0]]);
  const open = [tile];
  for (const from of open) {
    eachNeighbour(board, from, (next) => {
      const total = costs.get(from) + stepCost(board, next, row.vehicle);
      if ((total > row.movement && from !== tile) || total >= (costs.get(next) ?? Infinity)) return;
      costs.set(next, total);
      open.push(next);
    });
  }
  return costs;
}
