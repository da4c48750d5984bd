import type { Grid } from "./grid.ts";

/** Further than any unit reaches. */
export const FAR = 255;

/**
 * Takes a square grid with 0 on some tiles and `FAR` on the others, and gives each tile its distance
 * from the nearest 0. One sweep brings distances from above and the left, and another from the rest.
 */
export function spreadDistances({ width }: Grid, distances: Uint8Array): void {
  const tiles = distances.length;
  for (let row = 0; row < tiles; row += width) {
    let distance = FAR;
    for (let tile = row; tile < row + width; tile++) {
      const above = row > 0 ? distances[tile - width] : FAR;
      distance = Math.min(distances[tile], Math.min(distance, above) + 1);
      distances[tile] = distance;
    }
  }
  for (let row = tiles - width; row >= 0; row -= width) {
    let distance = FAR;
    for (let tile = row + width - 1; tile >= row; tile--) {
      const below = row + width < tiles ? distances[tile + width] : FAR;
      distance = Math.min(distances[tile], Math.min(distance, below) + 1);
      distances[tile] = distance;
    }
  }
}
