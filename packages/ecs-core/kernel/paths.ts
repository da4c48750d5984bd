// `Marches.follow` of `src/battlefield/systems/movement/marches.ts`, along the steps of one field.
import {
  endings,
  fields,
  mapWidth,
  moveCost,
  pathCosts,
  pathRoom,
  pathStarts,
  pathSteps,
  pathTiles,
  points,
  tiles,
} from "./host";
import { addressOf } from "./vectors";

/**
 * Traces a path for each walker of the batch, until the paths are out of room. Returns how many it traced.
 * `offset` is added to where each path starts.
 */
export function tracePaths(walkers: i32, lanes: i32, lane: i32, offset: i32): i32 {
  let used = 0;
  let walker = 0;
  for (; walker < walkers && used < pathRoom; walker++) {
    const budget = load<i32>(addressOf<i32>(points, walker));
    const first = used;
    let tile = load<i32>(addressOf<i32>(tiles, walker));
    let spent = 0;
    let direction = 0;
    do {
      store<i32>(addressOf<i32>(pathTiles, used), tile);
      store<i32>(addressOf<i32>(pathCosts, used++), spent);
      direction = load<i8>(fields + tile * lanes + lane);
      if (direction < 0) break;
      // East and south are 0 and 1, and west and north are their opposites.
      tile += select(mapWidth, 1, direction & 1) * (1 - (direction & 2));
      spent += load<u8>(moveCost + tile);
    } while (spent <= budget);
    store<i32>(addressOf<i32>(pathStarts, walker), offset + first);
    store<i32>(addressOf<i32>(pathSteps, walker), used - first - 1);
    store<i8>(endings + walker, min(direction, 0));
  }
  return walker;
}
