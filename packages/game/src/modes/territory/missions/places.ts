import { type Cell, cellOf, type Grid, type Tile } from "@salient/ecs-core";
import type { Place } from "../schema/conditions.ts";
import type { Mission } from "./mission.ts";

/** A rectangle, and the tiles within `radius` steps of it. */
export interface Region {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly radius: number;
}

/** `undefined` if the entry names no place. */
export function regionOf({ areas }: Pick<Mission, "areas">, place: Place): Region | undefined {
  const area = place.area === undefined ? undefined : areas.get(place.area);
  const at = area?.at ?? place.at;
  if (!at) return undefined;
  const to = area?.to ?? at;
  return {
    left: Math.min(at[0], to[0]),
    top: Math.min(at[1], to[1]),
    right: Math.max(at[0], to[0]),
    bottom: Math.max(at[1], to[1]),
    radius: (area?.radius ?? 0) + (place.radius ?? 0),
  };
}

/** The steps from the tile to the region; 0 within it. */
export function stepsTo(grid: Grid, region: Region, tile: Tile): number {
  const [x, y] = cellOf(grid, tile);
  const across = Math.max(0, region.left - x, x - region.right);
  const down = Math.max(0, region.top - y, y - region.bottom);
  return Math.max(0, across + down - region.radius);
}

export function tilesOf(grid: Grid, region: Region): Tile[] {
  const { left, top, right, bottom, radius } = region;
  const tiles: Tile[] = [];
  for (let y = Math.max(0, top - radius); y <= Math.min(grid.height - 1, bottom + radius); y++) {
    for (let x = Math.max(0, left - radius); x <= Math.min(grid.width - 1, right + radius); x++) {
      const tile = y * grid.width + x;
      if (stepsTo(grid, region, tile) === 0) tiles.push(tile);
    }
  }
  return tiles;
}

export function centreOf({ left, top, right, bottom }: Region): Cell {
  return [(left + right) >> 1, (top + bottom) >> 1];
}
