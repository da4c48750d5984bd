import { type Box, clamp } from "@salient/renderer";
import { CELL, type Landscape, type TileRange, wholeOf } from "./terrain/landscape.ts";

/** With more tiles than this in view, the board shows a coarse picture instead of tiles and figures. */
const DETAILED_TILES = 10_000;
/** How far beyond the view a large map is laid, so that a small pan lays nothing. */
const MARGIN = 10;
/** The size of a tile, in CSS pixels, below which signs are drawn larger than life. */
const COMFORTABLE_TILE = 40;
const MAX_WEIGHT = 1.9;

/** The tiles to draw in detail for a view, or null for none. It is `laid` itself while that will do. */
export function detailedRange(
  land: Landscape,
  view: Box,
  laid: TileRange | null,
): TileRange | null {
  if (land.width * land.height <= DETAILED_TILES) return laid ?? wholeOf(land);
  const seen = tilesIn(land, view, 1);
  if ((seen.right - seen.left) * (seen.bottom - seen.top) > DETAILED_TILES) return null;
  return laid && covers(laid, seen) ? laid : tilesIn(land, view, MARGIN);
}

export function covers(outer: TileRange, inner: TileRange): boolean {
  const isAcross = outer.left <= inner.left && outer.right >= inner.right;
  return isAcross && outer.top <= inner.top && outer.bottom >= inner.bottom;
}

export function tilesIn({ width, height }: Landscape, view: Box, margin: number): TileRange {
  return {
    left: clamp(Math.floor(view.x / CELL) - margin, 0, width),
    top: clamp(Math.floor(view.y / CELL) - margin, 0, height),
    right: clamp(Math.ceil((view.x + view.width) / CELL) + margin, 0, width),
    bottom: clamp(Math.ceil((view.y + view.height) / CELL) + margin, 0, height),
  };
}

export function isWithin(range: TileRange, x: number, y: number): boolean {
  return x >= range.left && x < range.right && y >= range.top && y < range.bottom;
}

/** How much to enlarge signs at a zoom. It moves in steps, because each step redraws the pieces. */
export function signWeight(zoom: number): number {
  return clamp(Math.round((10 * COMFORTABLE_TILE) / (zoom * CELL)) / 10, 1, MAX_WEIGHT);
}
