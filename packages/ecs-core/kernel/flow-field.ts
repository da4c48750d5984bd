// The search of `src/grid/flow-field.ts`, run to its end at once, and without a branch for each neighbour.
import {
  buckets,
  costs,
  exits,
  fence,
  found,
  holder,
  links,
  mapHeight,
  mapWidth,
  moveCost,
  unseen,
} from "./host";
import { addressOf } from "./vectors";

const NOBODY: i32 = -1;
const NO_TILE: i32 = -1;
const FENCED: i32 = -1;
const BUCKETS: i32 = 256;

let waiting: i32 = 0;
let fenceEnd: i32 = 0;

/** Fills in `costs` for the walkers of one player. */
export function measureCosts(goal: i32, player: i32): void {
  const tiles = mapWidth * mapHeight;
  memory.fill(costs, 0, tiles * sizeof<i32>());
  memory.fill(unseen, 1, tiles);
  memory.fill(buckets, u8(NO_TILE), BUCKETS * sizeof<i32>());
  fenceEnd = fence;
  enqueue(note(found, goal, i32(load<u8>(moveCost + goal) > 0)), 0, player);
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
      end = noteNeighbours(end, tile);
      left--;
    }
    waiting = left;
    store<i32>(bucket, NO_TILE);
    enqueue(end, level, player);
  }
}

/** The bits of `exits` are east, south, west and north. */
function noteNeighbours(end: i32, tile: i32): i32 {
  const open = i32(load<u8>(exits + tile));
  let next = note(end, tile + 1, open);
  next = note(next, tile + mapWidth, open >> 1);
  next = note(next, tile - 1, open >> 2);
  return note(next, tile - mapWidth, open >> 3);
}

/** Writes the tile at the end of `found`, which grows if it is new and the lowest bit of `isOpen` is set. */
function note(end: i32, tile: i32, isOpen: i32): i32 {
  const isUnseen = i32(load<u8>(unseen + tile));
  const isNew = isUnseen & isOpen & 1;
  store<u8>(unseen + tile, isUnseen ^ isNew);
  store<i32>(end, tile);
  return addressOf<i32>(end, isNew);
}

function enqueue(end: i32, costBeyond: i32, player: i32): void {
  let count = waiting;
  for (let next = found; next < end; next += 4) {
    const tile = load<i32>(next);
    const keeper = i32(load<i8>(holder + tile));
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
