import { type Grid, NO_TILE, neighbours, type Tile } from "./grid.ts";

/** The tiles that a walk can reach, nearest first, each with the way that it was reached. */
export type Reachable = ReadonlyMap<Tile, { readonly steps: number; readonly previous: Tile }>;

/** A breadth-first walk of at most `maxSteps`. The start is included, at 0 steps. */
export function reachableFrom(
  grid: Grid,
  start: Tile,
  maxSteps: number,
  canEnter: (tile: Tile) => boolean,
): Reachable {
  const reached = new Map([[start, { steps: 0, previous: NO_TILE }]]);
  // A Map's iterator also visits what is added on the way, so the map is its own queue.
  for (const [tile, { steps }] of reached) {
    if (steps >= maxSteps) break;
    for (const next of neighbours(grid, tile)) {
      if (!reached.has(next) && canEnter(next)) {
        reached.set(next, { steps: steps + 1, previous: tile });
      }
    }
  }
  return reached;
}

/** A shortest path, from the start to `goal` with both included. Empty if it was not reached. */
export function pathTo(reachable: Reachable, goal: Tile): Tile[] {
  const path: Tile[] = [];
  let tile = goal;
  for (let link = reachable.get(tile); link; link = reachable.get(tile)) {
    path.push(tile);
    tile = link.previous;
  }
  return path.reverse();
}
