import { perWorld } from "../world/per-world.ts";
import type { Battlefield } from "./battlefield.ts";

/** The occupied tiles as flat lists: player by player, and in reading order within a player. */
export interface Positions {
  readonly tile: Int32Array;
  readonly x: Int16Array;
  readonly y: Int16Array;
  /** A player's entries run from `start[player]` up to `start[player + 1]`. */
  readonly start: Int32Array;
  count: number;
}

const positionsOf = perWorld((world: Battlefield): Positions => {
  const tiles = world.ground.moveCost.length;
  return {
    tile: new Int32Array(tiles),
    x: new Int16Array(tiles),
    y: new Int16Array(tiles),
    start: new Int32Array(world.players + 1),
    count: 0,
  };
});

/** The lists are reused, so they hold until the next call. */
export function listPositions(world: Battlefield): Positions {
  const positions = positionsOf(world);
  positions.count = 0;
  for (let player = 0; player < world.players; player++) {
    append(positions, world.index.stacks.occupied[player], world.grid.width);
    positions.start[player + 1] = positions.count;
  }
  return positions;
}

function append(positions: Positions, occupied: Int32Array, width: number): void {
  const { tile: tiles, x: xs, y: ys } = positions;
  let { count } = positions;
  let y = 0;
  let rowStart = 0;
  for (let word = 0; word < occupied.length; word++) {
    for (let bits = occupied[word]; bits !== 0; bits &= bits - 1) {
      const tile = (word << 5) | (31 ^ Math.clz32(bits & -bits));
      for (; tile - rowStart >= width; rowStart += width) y++;
      tiles[count] = tile;
      xs[count] = tile - rowStart;
      ys[count++] = y;
    }
  }
  positions.count = count;
}
