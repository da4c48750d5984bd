import { DistanceMap } from "../../../grid/distance-map.ts";
import type { Tile } from "../../../grid/grid.ts";
import { perWorld } from "../../../world/per-world.ts";
import type { Entity } from "../../../world/world.ts";
import type { Battlefield } from "../../battlefield.ts";
import type { Positions } from "../../positions.ts";
import { greatestRangeBonus } from "../../rules.ts";
import { reachFrom } from "../../tiles.ts";

/** Answers what one player's advancing units ask about the enemy. */
export class Contacts {
  readonly #world: Battlefield;
  readonly #greatestBonus: number;
  readonly #enemies: DistanceMap;
  readonly #hurtEnemies: DistanceMap;

  constructor(world: Battlefield) {
    this.#world = world;
    this.#greatestBonus = greatestRangeBonus(world.rules);
    this.#enemies = new DistanceMap(world.grid);
    this.#hurtEnemies = new DistanceMap(world.grid);
  }

  /** `askers` is about how many units will ask. */
  watchFor(player: number, { tile: tiles, start, count }: Positions, askers: number): this {
    const { components, turnsPlayed } = this.#world;
    const wounds = components.Wounds.perUnit;
    this.#enemies.clear();
    this.#hurtEnemies.clear();
    for (let at = 0; at < count; at++) {
      if (at >= start[player] && at < start[player + 1]) continue;
      this.#enemies.add(tiles[at]);
      // Before the first turn nobody has fired, so every enemy is worth a try.
      if (turnsPlayed === 0 || wounds[tiles[at]] > 0) this.#hurtEnemies.add(tiles[at]);
    }
    this.#enemies.prepareFor(askers);
    this.#hurtEnemies.prepareFor(askers);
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
    let step = 0;
    while (step < path.length) {
      const away = this.#enemies.distanceFrom(path[step]);
      if (away <= bestReach && away <= reachFrom(this.#world, unit, path[step])) return step;
      // A step brings an enemy one tile nearer at most.
      step += Math.max(1, away - bestReach);
    }
    return 0;
  }
}

export const contactsOf = perWorld((world: Battlefield) => new Contacts(world));
