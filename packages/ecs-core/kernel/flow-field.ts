// The search of `src/grid/flow-field.ts`, for a whole army at once, and without a branch for each neighbour.
//
// On a large map it waits for memory, so all that it needs of a tile is packed into one cell. And
// since a tile's cost is that of entering it, tiles of one cost are found in the order in which they
// fall due: a plain queue for each cost does the work of a priority queue.
import {
  cells,
  costs,
  exits,
  fence,
  headcount,
  mapHeight,
  mapWidth,
  moveCost,
  obstacles,
  queued,
  queues,
} from "./host";
import { addressOf } from "./vectors";

const NOBODY: i8 = -1;
const FENCED: i32 = -1;

/** A cell has the tile's move cost in its low byte, and these bits. It is 0 once it has been found. */
const HAS_EAST: i32 = 8;
const HAS_WEST: i32 = 10;
const IS_OBSTACLE: i32 = 12;
const IS_WANTED: i32 = 13;
/** The same bits in the high byte alone. The first two are those of `exits`. */
const SIDE_EXITS: i8 = 0b101;
const OBSTACLE_BYTE: i8 = 0b1_0000;

@unmanaged
class Entry {
  tile: i32;
  cell: i32;
  /** The cost from the tile to the goal. */
  level: i32;
}

@unmanaged
class Queue {
  start: i32;
  head: i32;
  tail: i32;
  /** The next queue that the ground has tiles for, or 0. */
  next: i32;
}

let firstQueue: i32 = 0;
let waiting: i32 = 0;
let wanted: i32 = 0;
/** `fence` lists the obstacles met, as a tile and its cell. The tiles just found are listed after them. */
let fenceEnd: i32 = 0;

/** Shares out the room in `queued`. Call it whenever `moveCost` has changed. */
export function fitQueues(): void {
  memory.fill(queues, 0, 256 * offsetof<Queue>());
  for (let tile = 0; tile < mapWidth * mapHeight; tile++) queueOf(load<u8>(moveCost + tile)).tail++;
  firstQueue = 0;
  for (let cost = 1, start = queued; cost < 256; cost++) {
    const queue = queueOf(cost);
    if (queue.tail === 0) continue;
    queue.start = start;
    queue.next = firstQueue;
    firstQueue = changetype<i32>(queue);
    start += queue.tail * offsetof<Entry>();
  }
}

/** Fills in `costs`, around the obstacles. With `mayStop`, only until all the player's units are reached. */
export function measureCosts(goal: i32, player: i32, mayStop: bool): void {
  memory.fill(costs, 0, mapWidth * mapHeight * sizeof<i32>());
  wanted = packCells(player) + i32(!mayStop);
  for (let at = firstQueue; at; at = changetype<Queue>(at).next) {
    const queue = changetype<Queue>(at);
    queue.head = queue.tail = queue.start;
  }
  waiting = 0;
  fenceEnd = fence;
  enqueue(note(fenceEnd, goal), 0);
  spread();
  // Each time that the search runs dry, it starts again behind the obstacles that stopped it.
  for (let next = fence; next < fenceEnd && wanted > 0; spread()) {
    let end = fenceEnd;
    for (; next < fenceEnd; next += 8)
      end = noteNeighbours(end, load<i32>(next), load<i32>(next, 4));
    enqueue(end, 1);
  }
}

/** Returns how many tiles are wanted. */
function packCells(player: i32): i32 {
  const tiles = mapWidth * mapHeight;
  const zero = i8x16.splat(0);
  for (let tile = 0; tile < tiles; tile += 16) {
    const cost = v128.load(moveCost + tile);
    const holder = v128.load(obstacles + tile);
    const isOwn = i8x16.eq(holder, i8x16.splat(i8(player)));
    const isFree = v128.or(isOwn, i8x16.eq(holder, i8x16.splat(NOBODY)));
    const obstacle = v128.andnot(i8x16.splat(OBSTACLE_BYTE), isFree);
    const sides = v128.and(v128.load(exits + tile), i8x16.splat(SIDE_EXITS));
    const flags = v128.andnot(v128.or(sides, obstacle), i8x16.eq(cost, zero));
    const at = addressOf<u16>(cells, tile);
    v128.store(
      at,
      v128.shuffle<i8>(cost, flags, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23),
    );
    v128.store(
      at,
      v128.shuffle<i8>(cost, flags, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31),
      16,
    );
  }
  // A row of nothing above the map, and another below.
  memory.fill(addressOf<u16>(cells, -mapWidth), 0, mapWidth * sizeof<u16>());
  memory.fill(addressOf<u16>(cells, tiles), 0, mapWidth * sizeof<u16>());
  return markWanted(player);
}

function markWanted(player: i32): i32 {
  const tiles = mapWidth * mapHeight;
  let count = 0;
  for (let first = 0; first < tiles; first += 16) {
    const isOwn = i8x16.eq(v128.load(obstacles + first), i8x16.splat(i8(player)));
    for (let lanes = i8x16.bitmask(isOwn); lanes; lanes &= lanes - 1) {
      const tile = first + ctz(lanes);
      const cell = addressOf<u16>(cells, tile);
      if (
        tile >= tiles ||
        load<u16>(addressOf<u16>(headcount, tile)) === 0 ||
        load<u16>(cell) === 0
      )
        continue;
      store<u16>(cell, i32(load<u16>(cell)) | (1 << IS_WANTED));
      count++;
    }
  }
  return count;
}

function spread(): void {
  for (let level = 1; waiting > 0 && wanted > 0; level++) {
    let end = fenceEnd;
    for (let at = firstQueue; at; at = changetype<Queue>(at).next) {
      const queue = changetype<Queue>(at);
      const tail = queue.tail;
      let head = queue.head;
      let reached = 0;
      for (; head < tail && changetype<Entry>(head).level === level; head += offsetof<Entry>()) {
        const entry = changetype<Entry>(head);
        const tile = entry.tile;
        const cell = entry.cell;
        store<i32>(addressOf<i32>(costs, tile), level);
        reached += cell >> IS_WANTED;
        end = inline.always(noteNeighbours(end, tile, cell));
      }
      waiting -= (head - queue.head) / offsetof<Entry>();
      wanted -= reached;
      queue.head = head;
    }
    enqueue(end, level);
  }
}

/** Beyond a side of the map, the tile stands in for its neighbour, as it has been found. */
function noteNeighbours(end: i32, tile: i32, cell: i32): i32 {
  let next = note(end, tile + ((cell >> HAS_EAST) & 1));
  next = note(next, tile - ((cell >> HAS_WEST) & 1));
  next = note(next, tile + mapWidth);
  return note(next, tile - mapWidth);
}

/** Writes the tile and its cell at the end of the list, which grows only if the tile is new. */
function note(end: i32, tile: i32): i32 {
  const address = addressOf<u16>(cells, tile);
  const cell = i32(load<u16>(address));
  store<u16>(address, 0);
  store<i32>(end, tile);
  store<i32>(end, cell, 4);
  return end + (i32(cell !== 0) << 3);
}

function enqueue(end: i32, costBeyond: i32): void {
  let count = waiting;
  for (let next = fenceEnd; next < end; next += 8) {
    const tile = load<i32>(next);
    const cell = load<i32>(next, 4);
    if (cell & (1 << IS_OBSTACLE)) {
      store<i32>(addressOf<i32>(costs, tile), FENCED);
      store<i64>(fenceEnd, load<i64>(next));
      fenceEnd += 8;
      continue;
    }
    const queue = queueOf(cell & 255);
    const entry = changetype<Entry>(queue.tail);
    queue.tail += offsetof<Entry>();
    entry.tile = tile;
    entry.cell = cell;
    entry.level = costBeyond + (cell & 255);
    count++;
  }
  waiting = count;
}

function queueOf(cost: i32): Queue {
  return changetype<Queue>(queues + cost * offsetof<Queue>());
}
