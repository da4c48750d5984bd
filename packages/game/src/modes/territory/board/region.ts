import type { Atlas, SpritePool } from "@salient/renderer";
import type { RegionStyle } from "./art/marks.ts";
import { FULL_MASK, maskAt } from "./terrain/autotile.ts";
import { CELL, type TileRange } from "./terrain/landscape.ts";

export interface Region {
  readonly style: RegionStyle;
  readonly colour: number;
  /** Holds every tile for which `contains` is true. */
  readonly range: TileRange;
  contains(x: number, y: number): boolean;
  /** Tiles along which the region needs only a faint border. */
  isSea?(x: number, y: number): boolean;
}

/** Draws a set of tiles as one tinted shape with a border. */
export function placeRegion(pool: SpritePool, marks: Atlas, region: Region): void {
  const { style, colour, range, contains, isSea } = region;
  for (let y = range.top; y <= range.bottom; y++) {
    for (let x = range.left; x <= range.right; x++) {
      const mask = maskAt(contains, x, y);
      if (!mask) continue;
      // One stretched sprite serves a whole run of the inside.
      const start = x;
      while (mask === FULL_MASK && x < range.right && maskAt(contains, x + 1, y) === FULL_MASK) x++;
      const isShore = isSea && (mask | maskAt(isSea, x, y)) === FULL_MASK;
      const texture = marks.texture(`${isShore ? "shore" : style} ${mask}`);
      pool.place(texture, ((start + x) / 2) * CELL, y * CELL, 1, colour).scale.x = x - start + 1;
    }
  }
}
