// The costs of `src/grid/flow-field.ts` to several goals at once, one in each lane of a vector.
//
// It has no queue and no branch. It sweeps the map from each side in turn, and lowers each tile's cost
// to what a neighbour offers, until a sweep changes nothing. One sweep settles all ways that never turn
// back against it, so about ten are usual.
//
// A cost's high bits count the obstacles on the way, and its low bits are the cost since the last of
// them. So the least cost is that of the search that starts again behind its obstacles.
import { fields, mapHeight, mapWidth, moveCost, obstacles } from "./host";

const NOBODY: i8 = -1;

/** A maze needs a sweep for each bend, and is cheaper to search with a queue. */
const MOST_SWEEPS: i32 = 96;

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

/** Says whether the costs have settled. */
export function spread<Cost>(): bool {
  const row = cellAt(0, 1) - cellAt(0, 0);
  sweep<Cost>(cellAt(0, 0), row, mapHeight, CELL, mapWidth);
  for (let sweeps = 1; sweeps < MOST_SWEEPS; sweeps += 4) {
    const hasChanged =
      sweep<Cost>(cellAt(0, 0), CELL, mapWidth, row, mapHeight) &&
      sweep<Cost>(cellAt(0, mapHeight - 1), -row, mapHeight, CELL, mapWidth) &&
      sweep<Cost>(cellAt(mapWidth - 1, 0), -CELL, mapWidth, row, mapHeight) &&
      sweep<Cost>(cellAt(0, 0), row, mapHeight, CELL, mapWidth);
    if (!hasChanged) return true;
  }
  return false;
}

/** Each line takes costs from the one behind it, and passes them along itself from both ends at once. */
function sweep<Cost>(first: i32, ahead: i32, lines: i32, along: i32, length: i32): bool {
  let changes = i32x4.splat(0);
  for (let start = first; start !== first + lines * ahead; start += ahead) {
    let fromStart = v128.splat<Cost>(unreached<Cost>());
    let fromEnd = fromStart;
    const end = start + length * along;
    for (let near = start, far = end - along; near !== end; near += along, far -= along) {
      const nearCosts = v128.load(near);
      fromStart = inline.always(lowest<Cost>(near, nearCosts, v128.load(near - ahead), fromStart));
      v128.store(near, fromStart);
      const farCosts = v128.load(far);
      fromEnd = inline.always(lowest<Cost>(far, farCosts, v128.load(far - ahead), fromEnd));
      v128.store(far, fromEnd);
      const changed = v128.or(v128.xor(nearCosts, fromStart), v128.xor(farCosts, fromEnd));
      changes = v128.or(changes, changed);
    }
  }
  return v128.any_true(changes);
}

function lowest<Cost>(cell: i32, own: v128, behind: v128, beside: v128): v128 {
  const raise = v128.load_splat<Cost>(cell, offsetof<Cell>("raise"));
  const step = v128.load_splat<Cost>(cell, offsetof<Cell>("step"));
  const raised = v128.or(v128.min<Cost>(behind, beside), raise);
  const offer = sizeof<Cost>() === 2 ? i16x8.add_sat_u(raised, step) : i32x4.add(raised, step);
  return v128.min<Cost>(own, offer);
}
