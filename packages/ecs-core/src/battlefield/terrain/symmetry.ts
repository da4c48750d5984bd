import { type Grid, NO_TILE, type Tile } from "../../grid/grid.ts";

/** A place in tiles from the middle of the map, which need not be a tile's centre. */
export type Point = readonly [x: number, y: number];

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

/** The tiles that must be alike. No tile falls exactly on another after a third of a turn. */
export function twinsOf(grid: Grid, players: number, tile: Tile): Tile[] {
  return players === 3 ? [tile] : rotationsOf(grid, players, tile);
}

/** The point as each player sees it, in the order of `rotationsOf`. */
export function imagesOf(players: number, point: Point): Point[] {
  const [x, y] = point;
  if (players === 3) return [point, turnByThird(point), turnByThird(turnByThird(point))];
  const turns: Point[] = [point, [-x, -y], [-y, x], [y, -x]];
  return turns.slice(0, players);
}

function turnByThird([x, y]: Point): Point {
  const sine = Math.sqrt(3) / 2;
  return [sine * y - x / 2, -sine * x - y / 2];
}

export function lengthOf([x, y]: Point): number {
  return Math.sqrt(x * x + y * y);
}

export function pointOf({ width, height }: Grid, tile: Tile): Point {
  return [(tile % width) - (width - 1) / 2, Math.floor(tile / width) - (height - 1) / 2];
}

/** `NO_TILE` off the map. */
export function tileAt({ width, height }: Grid, point: Point): Tile {
  const x = Math.round(point[0] + (width - 1) / 2);
  const y = Math.round(point[1] + (height - 1) / 2);
  return x < 0 || y < 0 || x >= width || y >= height ? NO_TILE : y * width + x;
}
