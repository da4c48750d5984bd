import { reachableFrom, type Tile, type World } from "@salient/ecs-core";

/** Above the length of any walk. */
export const UNREACHABLE = 0x3fff_ffff;

/**
 * Returns a function that gives the steps from a tile to every other, over the tiles that are open.
 * Each world's answers are kept, so `isOpen` may depend on its terrain alone.
 */
export function stepCounter<Of extends World>(
  isOpen: (world: Of, tile: Tile) => boolean,
): (world: Of, origin: Tile) => Int32Array {
  const surveys = new WeakMap<Of, Int32Array[]>();
  const count = (world: Of, origin: Tile): Int32Array => {
    const { grid } = world;
    const counts = new Int32Array(grid.width * grid.height).fill(UNREACHABLE);
    const region = reachableFrom(grid, origin, Infinity, (tile) => isOpen(world, tile));
    for (const [tile, { steps }] of region) counts[tile] = steps;
    return counts;
  };
  return (world, origin) => {
    let survey = surveys.get(world);
    if (!survey) {
      survey = [];
      surveys.set(world, survey);
    }
    survey[origin] ??= count(world, origin);
    return survey[origin];
  };
}
