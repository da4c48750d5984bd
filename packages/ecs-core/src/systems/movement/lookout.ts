import type { Battlefield } from "../../battlefield/battlefield.ts";
import type { Positions } from "../../battlefield/positions.ts";
import { greatestRangeBonus } from "../../battlefield/rules.ts";
import { reachFrom } from "../../battlefield/tiles.ts";
import { FAR, spreadDistances } from "../../grid/distances.ts";
import { distance, type Grid, type Tile } from "../../grid/grid.ts";
import { perWorld } from "../../world/per-world.ts";
import type { Entity } from "../../world/world.ts";

/** What it costs to measure a tile of the map, in tiles tried by a scan. */
const TRIES_PER_TILE = 2;

/** Answers what one player's advancing units ask about the enemy. */
export class Lookout {
  readonly #world: Battlefield;
  readonly #greatestBonus: number;
  readonly #enemies: Sightings;
  readonly #hurtEnemies: Sightings;

  constructor(world: Battlefield) {
    this.#world = world;
    this.#greatestBonus = greatestRangeBonus(world.rules);
    this.#enemies = new Sightings(world);
    this.#hurtEnemies = new Sightings(world);
  }

  /** `askers` is about how many units will ask. */
  watchFor(player: number, { tile: tiles, start, count }: Positions, askers: number): this {
    const { components, turnsPlayed } = this.#world;
    const enemies: Tile[] = [];
    for (let at = 0; at < count; at++) {
      if (at < start[player] || at >= start[player + 1]) enemies.push(tiles[at]);
    }
    // Before the first turn nobody has fired, so every enemy is worth a try.
    const isHurt = (tile: Tile): boolean =>
      turnsPlayed === 0 || components.Wounds.perUnit[tile] > 0;
    this.#enemies.record(enemies, askers);
    this.#hurtEnemies.record(enemies.filter(isHurt), askers);
    return this;
  }

  /** Whether the unit has an enemy in reach that last turn's fire hurt. */
  isEngaged(unit: Entity): boolean {
    const { components, index } = this.#world;
    const tile = components.Position.tile[unit];
    return (
      this.#hurtEnemies.distanceFrom(tile) <= components.Damage.range[unit] + index.rangeBonus[tile]
    );
  }

  /** The first step of the path on which the unit has an enemy in reach. 0 if none, or the very start. */
  firstContact(unit: Entity, path: readonly Tile[]): number {
    const bestReach = this.#world.components.Damage.range[unit] + this.#greatestBonus;
    for (let step = 0; step < path.length; step++) {
      const away = this.#enemies.distanceFrom(path[step]);
      if (away <= bestReach && away <= reachFrom(this.#world, unit, path[step])) return step;
    }
    return 0;
  }
}

export const lookoutOf = perWorld((world: Battlefield) => new Lookout(world));

/** How far the nearest of some tiles is: measured once for the whole map, or for a few askers one by one. */
class Sightings {
  readonly #grid: Grid;
  readonly #distances: Uint8Array;
  #unmeasured: readonly Tile[] | null = null;

  constructor({ grid }: Battlefield) {
    this.#grid = grid;
    this.#distances = new Uint8Array(grid.width * grid.height);
  }

  record(tiles: readonly Tile[], askers: number): void {
    const distances = this.#distances;
    this.#unmeasured = askers * tiles.length < TRIES_PER_TILE * distances.length ? tiles : null;
    if (this.#unmeasured) return;
    distances.fill(FAR);
    for (const tile of tiles) distances[tile] = 0;
    spreadDistances(this.#grid, distances);
  }

  distanceFrom(from: Tile): number {
    if (!this.#unmeasured) return this.#distances[from];
    let nearest = FAR;
    for (const tile of this.#unmeasured)
      nearest = Math.min(nearest, distance(this.#grid, from, tile));
    return nearest;
  }
}
