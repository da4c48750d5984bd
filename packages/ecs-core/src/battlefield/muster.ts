import { cellOf, distance, NO_TILE, type Tile, tilesWithin } from "../grid/grid.ts";
import type { Battlefield } from "./battlefield.ts";
import { hasRoom } from "./tiles.ts";

/** The nearest tile within `radius` that can take one more of the player's units, or `NO_TILE`. */
export function musterTile(
  world: Battlefield,
  player: number,
  home: Tile,
  radius: number,
  unitType?: number,
): Tile {
  if (hasRoom(world, home, player, unitType)) return home;
  for (let away = 1; away <= radius; away++) {
    const ring = tilesWithin(world.grid, home, away).filter(
      (tile) => distance(world.grid, home, tile) === away && hasRoom(world, tile, player, unitType),
    );
    if (ring.length > 0) return mostInland(world, home, ring);
  }
  return NO_TILE;
}

/** Facing the map's centre, then turning right: unlike "north first", that is fair to every seat. */
export function mostInland({ grid }: Battlefield, home: Tile, tiles: Tile[]): Tile {
  const [homeX, homeY] = cellOf(grid, home);
  const inwardX = grid.width - 1 - 2 * homeX;
  const inwardY = grid.height - 1 - 2 * homeY;
  const bearings = tiles.map((tile) => {
    const [x, y] = cellOf(grid, tile);
    const ahead = (x - homeX) * inwardX + (y - homeY) * inwardY;
    const right = (y - homeY) * inwardX - (x - homeX) * inwardY;
    return { tile, ahead, right };
  });
  return bearings.sort((a, b) => b.ahead - a.ahead || b.right - a.right)[0].tile;
}
