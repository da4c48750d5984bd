import type { Battlefield } from "../../battlefield/battlefield.ts";
import { diamondTableOf, type Positions } from "../../battlefield/positions.ts";
import { reachFrom } from "../../battlefield/tiles.ts";
import type { DiamondTable } from "../../grid/diamond-table.ts";
import type { Tile } from "../../grid/grid.ts";
import type { Entity } from "../../world/world.ts";

/** An enemy tile counts in the low half of a mark, and also in the high half if it is worth firing on. */
const ENEMY = 1;
const WORTH_FIRING = 1 << 16;

/** Answers what one player's advancing units ask about the enemy. A new one ends the use of the last. */
export class Lookout {
  private readonly world: Battlefield;
  private readonly positions: Positions;
  private readonly player: number;
  private readonly table: DiamondTable | null = null;

  /** `askers` is about how many units will ask. For a few, a table costs more than it saves. */
  constructor(world: Battlefield, positions: Positions, player: number, askers: number) {
    this.world = world;
    this.positions = positions;
    this.player = player;
    const { width, height } = world.grid;
    if (askers * positions.count < width * height) return;
    const table = diamondTableOf(world);
    table.frame({ left: 0, top: 0, right: width - 1, bottom: height - 1 });
    for (let at = 0; at < positions.count; at++) {
      table.marks[table.entry(positions.x[at], positions.y[at])] = this.markOf(at);
    }
    table.sumMarks();
    this.table = table;
  }

  /** Whether the unit has an enemy in reach that last turn's fire hurt. */
  isEngaged(unit: Entity): boolean {
    const tile = this.world.components.Position.tile[unit];
    const reach = this.world.components.Damage.range[unit] + this.world.index.rangeBonus[tile];
    return this.marksWithin(tile, reach) >>> 16 > 0;
  }

  /** The first step of the path on which the unit has an enemy in reach. 0 if none, or the very start. */
  firstContact(unit: Entity, path: readonly Tile[]): number {
    for (let step = 0; step < path.length; step++) {
      if (this.marksWithin(path[step], reachFrom(this.world, unit, path[step])) !== 0) return step;
    }
    return 0;
  }

  private marksWithin(tile: Tile, reach: number): number {
    const { width } = this.world.grid;
    const y = (tile / width) | 0;
    const x = tile - y * width;
    if (this.table) return this.table.marksWithin(x, y, reach);
    const { positions } = this;
    let marks = 0;
    for (let at = 0; at < positions.count; at++) {
      if (Math.abs(positions.x[at] - x) + Math.abs(positions.y[at] - y) <= reach)
        marks |= this.markOf(at);
    }
    return marks;
  }

  private markOf(at: number): number {
    const { world, positions, player } = this;
    if (at >= positions.start[player] && at < positions.start[player + 1]) return 0;
    // Before the first turn nobody has fired, so every enemy is worth a try.
    const isHurt =
      world.turnsPlayed === 0 || world.components.Wounds.perUnit[positions.tile[at]] > 0;
    return isHurt ? ENEMY | WORTH_FIRING : ENEMY;
  }
}
