import { type Bounds, DiamondTable } from "../grid/diamond-table.ts";
import { perWorld } from "../world/per-world.ts";
import type { Battlefield } from "./battlefield.ts";
import { greatestReach } from "./rules.ts";

/** The occupied tiles as flat lists: player by player, and in reading order within a player. */
export interface Positions {
  readonly tile: Int32Array;
  readonly x: Int16Array;
  readonly y: Int16Array;
  /** A player's entries run from `start[player]` up to `start[player + 1]`. */
  readonly start: Int32Array;
  count: number;
  /** The smallest rectangle around them all. */
  readonly bounds: Bounds;
}

const positionsOf = perWorld((world: Battlefield): Positions => {
  const tiles = world.ground.moveCost.length;
  return {
    tile: new Int32Array(tiles),
    x: new Int16Array(tiles),
    y: new Int16Array(tiles),
    start: new Int32Array(world.players + 1),
    count: 0,
    bounds: { left: 0, top: 0, right: 0, bottom: 0 },
  };
});

export const diamondTableOf = perWorld(
  (world: Battlefield) => new DiamondTable(world.grid, greatestReach(world.rules)),
);

/** The lists are reused, so they hold until the next call. */
export function listPositions(world: Battlefield): Positions {
  const positions = positionsOf(world);
  const { bounds } = positions;
  bounds.left = world.grid.width;
  bounds.top = world.grid.height;
  bounds.right = 0;
  bounds.bottom = 0;
  positions.count = 0;
  for (let player = 0; player < world.players; player++) {
    append(positions, world.index.stacks.occupied[player], world.grid.width);
    positions.start[player + 1] = positions.count;
  }
  return positions;
}

function append(positions: Positions, occupied: Int32Array, width: number): void {
  const { tile: tiles, x: xs, y: ys, bounds, count: first } = positions;
  let { left, right } = bounds;
  let count = first;
  let y = 0;
  let rowStart = 0;
  for (let word = 0; word < occupied.length; word++) {
    for (let bits = occupied[word]; bits !== 0; bits &= bits - 1) {
      const tile = (word << 5) | (31 ^ Math.clz32(bits & -bits));
      for (; tile - rowStart >= width; rowStart += width) y++;
      const x = tile - rowStart;
      if (x < left) left = x;
      if (x > right) right = x;
      tiles[count] = tile;
      xs[count] = x;
      ys[count++] = y;
    }
  }
  if (count === first) return;
  positions.count = count;
  bounds.left = left;
  bounds.right = right;
  bounds.top = Math.min(bounds.top, ys[first]);
  bounds.bottom = Math.max(bounds.bottom, y);
}
