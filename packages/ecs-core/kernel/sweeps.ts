// Settles the costs of `flow-fields.ts`, with no queue. It sweeps the map from each side in turn, and
// lowers each tile's cost to what a neighbour offers. One sweep settles all ways that never turn back
// against it, so about ten are usual. The later ones change little, so they skip the blocks of the map
// that have settled.
import { CELL, Cell, cellAt } from "./flow-fields";
import { changedIn, mapHeight, mapWidth } from "./host";

/** A maze needs a sweep for each bend, and is cheaper to search with a queue. */
const MOST_SWEEPS: i32 = 96;
/** The tiles along a side of a block. */
const BLOCK: i32 = 16;

/** The number of the sweep under way. `changedIn` holds that of each block's latest change. */
let sweep = 0;
// What to add to an address for the next cell or block: in the next line, and along the line.
let ahead = 0;
let along = 0;
let blockAhead = 0;
let blockAlong = 0;

/** Says whether the costs have settled. */
export function spread<Cost>(): bool {
  const row = cellAt(0, 1) - cellAt(0, 0);
  // The blocks have a border, as the cells do.
  const blockRow = blocksIn(mapWidth) + 2;
  memory.fill(changedIn, 0, blockRow * (blocksIn(mapHeight) + 2));
  for (sweep = 1; sweep < MOST_SWEEPS; sweep++) {
    const isByRows = (sweep & 1) !== 0;
    ahead = isByRows ? row : CELL;
    along = isByRows ? CELL : row;
    blockAhead = isByRows ? blockRow : 1;
    blockAlong = isByRows ? 1 : blockRow;
    const lines = isByRows ? mapHeight : mapWidth;
    const length = isByRows ? mapWidth : mapHeight;
    if (!sweepMap<Cost>(lines, length, ((sweep - 1) & 2) !== 0)) return true;
  }
  return false;
}

function blocksIn(tiles: i32): i32 {
  return (tiles + BLOCK - 1) / BLOCK;
}

/** Takes a strip of blocks at a time, and in it each run of unsettled ones. Says whether it found any. */
function sweepMap<Cost>(lines: i32, length: i32, isBackwards: bool): bool {
  const strips = blocksIn(lines);
  const blocks = blocksIn(length);
  let hasSwept = false;
  for (let count = 0; count < strips; count++) {
    const strip = isBackwards ? strips - 1 - count : count;
    const firstBlock = changedIn + (strip + 1) * blockAhead + blockAlong;
    const depth = min(BLOCK, lines - strip * BLOCK);
    for (let from = 0, to = 0; from < blocks; from = ++to) {
      while (to < blocks && isUnsettled(firstBlock + to * blockAlong)) to++;
      if (to === from) continue;
      hasSwept = true;
      const corner = cellAt(0, 0) + BLOCK * (strip * ahead + from * along);
      for (let line = 0; line < depth; line++) {
        sweepLine<Cost>(
          corner + (isBackwards ? depth - 1 - line : line) * ahead,
          isBackwards ? ahead : -ahead,
          min(to * BLOCK, length) - from * BLOCK,
          firstBlock + from * blockAlong,
        );
      }
    }
  }
  return hasSwept;
}

/** A sweep brings costs from three sides, so it takes two to be sure of a change here or next door. */
function isUnsettled(block: i32): bool {
  const inLine = max(load<u8>(block - blockAhead), load<u8>(block + blockAhead));
  const beside = max(load<u8>(block - blockAlong), load<u8>(block + blockAlong));
  return i32(max(load<u8>(block), max(inLine, beside))) >= sweep - 2;
}

/** A line takes costs from the one behind it, and passes them along itself from both ends at once. */
function sweepLine<Cost>(start: i32, behind: i32, length: i32, firstBlock: i32): void {
  const step = along;
  let near = start;
  let far = start + (length - 1) * step;
  let fromStart = v128.load(near - step);
  let fromEnd = v128.load(far + step);
  for (let done = 0; done < length; done += BLOCK) {
    const count = min(BLOCK, length - done);
    let nearChanges = i32x4.splat(0);
    let farChanges = nearChanges;
    for (const end = near + count * step; near !== end; near += step, far -= step) {
      const nearCosts = v128.load(near);
      fromStart = inline.always(lowest<Cost>(near, nearCosts, v128.load(near + behind), fromStart));
      v128.store(near, fromStart);
      const farCosts = v128.load(far);
      fromEnd = inline.always(lowest<Cost>(far, farCosts, v128.load(far + behind), fromEnd));
      v128.store(far, fromEnd);
      nearChanges = v128.or(nearChanges, v128.xor(nearCosts, fromStart));
      farChanges = v128.or(farChanges, v128.xor(farCosts, fromEnd));
    }
    if (v128.any_true(nearChanges)) noteChange(firstBlock, done);
    if (v128.any_true(farChanges)) {
      // The far cells may lie in two blocks.
      noteChange(firstBlock, length - done - count);
      noteChange(firstBlock, length - done - 1);
    }
  }
}

function noteChange(firstBlock: i32, cell: i32): void {
  store<u8>(firstBlock + (cell / BLOCK) * blockAlong, sweep);
}

function lowest<Cost>(cell: i32, own: v128, behind: v128, beside: v128): v128 {
  const raise = v128.load_splat<Cost>(cell, offsetof<Cell>("raise"));
  const step = v128.load_splat<Cost>(cell, offsetof<Cell>("step"));
  const raised = v128.or(v128.min<Cost>(behind, beside), raise);
  const offer = sizeof<Cost>() === 2 ? i16x8.add_sat_u(raised, step) : i32x4.add(raised, step);
  return v128.min<Cost>(own, offer);
}
