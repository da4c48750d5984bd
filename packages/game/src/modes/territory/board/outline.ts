import { cellOf, type Grid, type Tile, tileOf } from "@salient/ecs-core";

/** An SVG path of the edges between these tiles and the others, one unit to a tile. */
export function outlineOf(grid: Grid, tiles: readonly Tile[]): string {
  const inside = new Set(tiles);
  const isEdge = (x: number, y: number): boolean => !inside.has(tileOf(grid, [x, y]));
  return tiles
    .map((tile) => cellOf(grid, tile))
    .flatMap(([x, y]) => [
      isEdge(x, y - 1) ? `M${x} ${y}h1` : "",
      isEdge(x, y + 1) ? `M${x} ${y + 1}h1` : "",
      isEdge(x - 1, y) ? `M${x} ${y}v1` : "",
      isEdge(x + 1, y) ? `M${x + 1} ${y}v1` : "",
    ])
    .join("");
}
