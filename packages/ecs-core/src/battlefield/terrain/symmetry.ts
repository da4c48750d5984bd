import type { Grid, Tile } from "../../grid/grid.ts";

/**
 * The tile as each player sees it: turned by a half for two players, and by quarters for four,
 * who need a square grid. The first entry is the tile itself.
 */
export function rotationsOf({ width, height }: Grid, players: number, tile: Tile): Tile[] {
  const last = width * height - 1;
  if (players === 2) return [tile, last - tile];
  const quarter = (tile % width) * width + (width - 1 - Math.floor(tile / width));
  return [tile, last - tile, quarter, last - quarter];
}
