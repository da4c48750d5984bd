import type { Battlefield } from "../../battlefield/battlefield.ts";
import { diamondTableOf, type Positions } from "../../battlefield/positions.ts";
import { reachFrom } from "../../battlefield/tiles.ts";
import type { DiamondTable } from "../../grid/diamond-table.ts";
import { distance, type Tile } from "../../grid/grid.ts";
import type { Entity } from "../../world/world.ts";

/** Tells whether any of some tiles is in a unit's reach. Making a new one ends the use of the last. */
export class Lookout {
  private readonly world: Battlefield;
  private readonly watched: readonly Tile[];
  private readonly table: DiamondTable | null = null;

  /** `askers` is about how many units will ask. For a few, a table costs more than it saves. */
  constructor(world: Battlefield, watched: readonly Tile[], askers: number) {
    this.world = world;
    this.watched = watched;
    const { width, height } = world.grid;
    if (askers * watched.length * 2 < width * height) return;
    const table = diamondTableOf(world);
    table.frame({ left: 0, top: 0, right: width - 1, bottom: height - 1 });
    for (const tile of watched) table.marks[table.entry(tile % width, (tile / width) | 0)] = 1;
    table.sumMarks();
    this.table = table;
  }

  seesAny(unit: Entity, from: Tile): boolean {
    const { grid } = this.world;
    const reach = reachFrom(this.world, unit, from);
    return this.table
      ? this.table.marksWithin(from % grid.width, (from / grid.width) | 0, reach) > 0
      : this.watched.some((tile) => distance(grid, from, tile) <= reach);
  }
}

export function enemyTiles(positions: Positions, player: number): Tile[] {
  const tiles: Tile[] = [];
  for (let at = 0; at < positions.count; at++) {
    if (at < positions.start[player] || at >= positions.start[player + 1]) {
      tiles.push(positions.tile[at]);
    }
  }
  return tiles;
}
