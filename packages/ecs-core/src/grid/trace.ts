import { cellOf, type Grid, NO_TILE, type Tile, tileOf } from "./grid.ts";

/** A point or a direction, in tiles. The centre of the cell `[x, y]` is the point `[x, y]`. */
export type Vector = readonly [x: number, y: number];

export interface Trace {
  /** The tiles whose inside the line crossed, in order, from the one that it started on. */
  readonly tiles: readonly Tile[];
  readonly length: number;
  readonly end: "solid" | "edge" | "limit";
}

/** Two crossings this close together are one corner: rounding must not pick a side. */
const CORNER_TOLERANCE = 1e-9;

/**
 * Follows a line over a square grid from the centre of `start`, along a `direction` of length 1.
 * The line grazes past the corner of one solid tile, but cannot slip between two that touch.
 */
export function traceLine(
  grid: Grid,
  start: Tile,
  direction: Vector,
  limit: number,
  isSolid: (tile: Tile) => boolean,
): Trace {
  const [startX, startY] = cellOf(grid, start);
  const tiles = [start];
  let x = startX;
  let y = startY;
  for (;;) {
    const toColumn = (Math.abs(x - startX) + 0.5) / Math.abs(direction[0]);
    const toRow = (Math.abs(y - startY) + 0.5) / Math.abs(direction[1]);
    const length = Math.min(toColumn, toRow);
    if (length >= limit) return { tiles, length: limit, end: "limit" };

    const nextX = toColumn - length < CORNER_TOLERANCE ? x + Math.sign(direction[0]) : x;
    const nextY = toRow - length < CORNER_TOLERANCE ? y + Math.sign(direction[1]) : y;
    const next = tileOf(grid, [nextX, nextY]);
    if (next === NO_TILE) return { tiles, length, end: "edge" };

    const isCorner = nextX !== x && nextY !== y;
    const isPinched =
      isCorner && isSolid(tileOf(grid, [nextX, y])) && isSolid(tileOf(grid, [x, nextY]));
    if (isPinched || isSolid(next)) return { tiles, length, end: "solid" };
    tiles.push(next);
    x = nextX;
    y = nextY;
  }
}
