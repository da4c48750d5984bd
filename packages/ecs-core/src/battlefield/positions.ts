import { DiamondTable } from "../grid/diamond-table.ts";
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

export const diamondTableOf = perWorld(
  (world: Battlefield) => new DiamondTable(world.grid, greatestReach(world.rules)),
);

/** The lists are reused, so they hold until the next call. */
export function listPositions(world: Battlefield): Positions {
  const positions = positionsOf(world);
  const { width } = world.grid;
  let count = 0;
  for (let player = 0; player < world.players; player++) {
    const words = world.index.stacks.occupied[player];
    for (let word = 0; word < words.length; word++) {
      for (let bits = words[word]; bits !== 0; bits &= bits - 1) {
        const tile = word * 32 + 31 - Math.clz32(bits & -bits);
        const y = (tile / width) | 0;
        positions.tile[count] = tile;
        positions.x[count] = tile - y * width;
        positions.y[count++] = y;
      }
    }
    positions.start[player + 1] = count;
  }
  positions.count = count;
  return positions;
}
