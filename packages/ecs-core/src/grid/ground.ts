import { type Grid, neighbours, type Tile } from "./grid.ts";

/** Bits of `Ground.exits`. Direction `d` has the bit `1 << d`, and they turn clockwise. */
export const EAST = 0;
export const SOUTH = 1;
export const WEST = 2;
export const NORTH = 3;

/** A square grid made ready for path finding. */
export interface Ground {
  readonly grid: Grid;
  /** What entering each tile costs; 0 if it is impassable. */
  readonly moveCost: Uint8Array;
  /** The directions in which each tile has a passable neighbour. It saves every edge check. */
  readonly exits: Uint8Array;
  /** What to add to a tile to step in each direction. */
  readonly strides: Int32Array;
  /** No step costs more. */
  dearestStep: number;
  /** Counts the changes, so that what was worked out from the costs can tell when it is stale. */
  version: number;
}

export function createGround(grid: Grid, moveCost: Uint8Array): Ground {
  const { width, height } = grid;
  const exits = new Uint8Array(moveCost.length);
  let dearestStep = 1;
  for (let y = 0, tile = 0; y < height; y++) {
    for (let x = 0; x < width; x++, tile++) {
      if (x + 1 < width && moveCost[tile + 1] > 0) exits[tile] |= 1 << EAST;
      if (y + 1 < height && moveCost[tile + width] > 0) exits[tile] |= 1 << SOUTH;
      if (x > 0 && moveCost[tile - 1] > 0) exits[tile] |= 1 << WEST;
      if (y > 0 && moveCost[tile - width] > 0) exits[tile] |= 1 << NORTH;
      dearestStep = Math.max(dearestStep, moveCost[tile]);
    }
  }
  return {
    grid,
    moveCost,
    exits,
    strides: Int32Array.of(1, width, -1, -width),
    dearestStep,
    version: 0,
  };
}

export function setMoveCost(ground: Ground, tile: Tile, cost: number): void {
  const { grid, moveCost, exits, strides } = ground;
  if (moveCost[tile] === cost) return;
  moveCost[tile] = cost;
  ground.dearestStep = Math.max(ground.dearestStep, cost);
  ground.version++;
  for (const neighbour of neighbours(grid, tile)) {
    const isBeside = Math.floor(neighbour / grid.width) === Math.floor(tile / grid.width);
    const ahead = isBeside ? EAST : SOUTH;
    const exit = 1 << (neighbour + strides[ahead] === tile ? ahead : ahead + 2);
    exits[neighbour] = cost > 0 ? exits[neighbour] | exit : exits[neighbour] & ~exit;
  }
}
