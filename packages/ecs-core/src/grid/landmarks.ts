import { FlowField } from "./flow-field.ts";
import { type Tile, tileOf } from "./grid.ts";
import type { Ground } from "./ground.ts";

/** The corners and the middles of the sides, as shares of the width and the height. */
const PLACES = [0, 0.5, 1].flatMap((x) =>
  [0, 0.5, 1].flatMap((y) => (x === 0.5 && y === 0.5 ? [] : [[x, y]])),
);

export const LANDMARKS = PLACES.length;

/**
 * Every tile's cost to each of a few far places: entry `tile * LANDMARKS + landmark`. The way
 * between two tiles costs at least the difference of theirs, which is a far closer bound than distance.
 */
export function measureLandmarks(ground: Ground): Int32Array {
  const { grid, moveCost } = ground;
  const costs = new Int32Array(moveCost.length * LANDMARKS);
  const field = new FlowField(ground);
  PLACES.forEach(([x, y], landmark) => {
    const place: Tile = tileOf(grid, [
      Math.floor(x * (grid.width - 1)),
      Math.floor(y * (grid.height - 1)),
    ]);
    field.aimAt(place, [place], null);
    for (let tile = 0; tile < moveCost.length; tile++) {
      if (moveCost[tile] > 0) costs[tile * LANDMARKS + landmark] = field.costFrom(tile);
    }
  });
  return costs;
}
