// The costs of `src/grid/flow-field.ts` to several goals at once, one in each lane of a vector.
// This lays the cells out, and `sweeps.ts` works the costs out.
//
// A cost's high bits count the obstacles on the way, and its low bits are the cost since the last of
// them. So the least cost is that of the search that starts again behind its obstacles.
import { fields, mapHeight, mapWidth, moveCost, obstacles } from "./host";

const NOBODY: i8 = -1;

/** Entering a tile turns a cost into `(cost | raise) + step`. */
@unmanaged
export class Cell {
  costs: v128;
  raise: i32;
  step: i32;
}

export const CELL: i32 = 24;

/** The map has a border of cells that are never reached. */
export function cellAt(x: i32, y: i32): i32 {
  return fields + ((y + 1) * (mapWidth + 2) + x + 1) * CELL;
}

/** Sums of 16 bits saturate. Those of 32 cannot, so they keep a bit spare. */
export function unreached<Cost>(): Cost {
  return (sizeof<Cost>() === 2 ? 0xffff : 0x7fff_ffff) as Cost;
}

export function clear<Cost>(player: i32, lowBits: i32): void {
  const none = v128.splat<Cost>(unreached<Cost>());
  for (let x = -1; x <= mapWidth; x++) {
    v128.store(cellAt(x, -1), none);
    v128.store(cellAt(x, mapHeight), none);
  }
  for (let y = 0, tile = 0; y < mapHeight; y++) {
    let at = cellAt(0, y);
    v128.store(at - CELL, none);
    for (const end = tile + mapWidth; tile < end; tile++, at += CELL) {
      const cost = i32(load<u8>(moveCost + tile));
      const holder = load<i8>(obstacles + tile);
      const isObstacle = i32(holder !== NOBODY) & i32(holder !== player);
      const cell = changetype<Cell>(at);
      cell.costs = none;
      cell.raise = (i32(unreached<Cost>()) & -i32(cost === 0)) | (lowBits & -isObstacle);
      cell.step = (cost & (isObstacle - 1)) | isObstacle;
    }
    v128.store(at, none);
  }
}

/** Makes the tile an end of the ways in one lane. */
export function seed<Cost>(lane: i32, tile: i32): void {
  const at = cellAt(tile % mapWidth, tile / mapWidth);
  const cell = changetype<Cell>(at);
  store<Cost>(at + lane * sizeof<Cost>(), cell.raise + cell.step);
}
