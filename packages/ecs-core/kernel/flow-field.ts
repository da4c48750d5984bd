// The search of `src/grid/flow-field.ts`, run to its end at once, and without a branch for each neighbour.
import {
  buckets,
  costs,
  exits,
  fence,
  found,
  links,
  mapHeight,
  mapWidth,
  moveCost,
  obstacles,
  unseen,
} from "./host";
import { addressOf } from "./vectors";

const NOBODY: i32 = -1;
const NO_TILE: i32 = -1;
const FENCED: i32 = -1;
const BUCKETS: i32 = 256;
/** Bits of `exits`. */
const EAST: i32 = 0;
const WEST: i32 = 2;

let waiting: i32 = 0;
let fenceEnd: i32 = 0;

/** Fills in `costs` for the walkers of one player. */
export function measureCosts(goal: i32, player: i32): void {
  const tiles = mapWidth * mapHeight;
  memory.fill(costs, 0, tiles * sizeof<i32>());
  forgetAll(tiles);
  memory.fill(buckets, u8(NO_TILE), BUCKETS * sizeof<i32>());
  fenceEnd = fence;
  enqueue(note(found, goal), 0, player);
  spread(player);
  // Each time that the search runs dry, it starts again behind the obstacles that stopped it.
  for (let next = fence; next < fenceEnd; spread(player)) {
    let end = found;
    for (; next < fenceEnd; next += 4) end = noteNeighbours(end, load<i32>(next));
    enqueue(end, 1, player);
  }
}

function spread(player: i32): void {
  for (let level = 1; waiting > 0; level++) {
    const bucket = addressOf<i32>(buckets, level & (BUCKETS - 1));
    let end = found;
    let left = waiting;
    for (
      let tile = load<i32>(bucket);
      tile !== NO_TILE;
      tile = load<i32>(addressOf<i32>(links, tile))
    ) {
      end = inline.always(noteNeighbours(end, tile));
      left--;
    }
    waiting = left;
    store<i32>(bucket, NO_TILE);
    inline.always(enqueue(end, level, player));
  }
}

/** Beyond a side of the map, the tile stands in for its neighbour, as it has been seen. */
function noteNeighbours(end: i32, tile: i32): i32 {
  const open = i32(load<u8>(exits + tile));
  let next = note(end, tile + ((open >> EAST) & 1));
  next = note(next, tile - ((open >> WEST) & 1));
  next = note(next, tile + mapWidth);
  return note(next, tile - mapWidth);
}

/** Writes the tile at the end of `found`, which grows only if the tile is new. */
function note(end: i32, tile: i32): i32 {
  const growth = i32(load<u8>(unseen + tile));
  store<u8>(unseen + tile, 0);
  store<i32>(end, tile);
  return end + growth;
}

/** `unseen` has the size of an entry of `found` for each passable tile, and a row of 0 at each end. */
function forgetAll(tiles: i32): void {
  for (let tile = 0; tile < tiles; tile += 16) {
    const isPassable = i8x16.ne(v128.load(moveCost + tile), i8x16.splat(0));
    v128.store(unseen + tile, v128.and(isPassable, i8x16.splat(i8(sizeof<i32>()))));
  }
  memory.fill(unseen - mapWidth, 0, mapWidth);
  memory.fill(unseen + tiles, 0, mapWidth);
}

function enqueue(end: i32, costBeyond: i32, player: i32): void {
  let count = waiting;
  for (let next = found; next < end; next += 4) {
    const tile = load<i32>(next);
    const keeper = i32(load<i8>(obstacles + tile));
    // Held, and by somebody else: one test, since only this outcome is rare enough to predict.
    if (min<u32>(keeper - NOBODY, keeper ^ player) !== 0) {
      store<i32>(addressOf<i32>(costs, tile), FENCED);
      store<i32>(fenceEnd, tile);
      fenceEnd += 4;
      continue;
    }
    const cost = costBeyond + load<u8>(moveCost + tile);
    const bucket = addressOf<i32>(buckets, cost & (BUCKETS - 1));
    store<i32>(addressOf<i32>(costs, tile), cost);
    store<i32>(addressOf<i32>(links, tile), load<i32>(bucket));
    store<i32>(bucket, tile);
    count++;
  }
  waiting = count;
}
