import { DistanceMap } from "../../../grid/distance-map.ts";
import type { Tile } from "../../../grid/grid.ts";
import { perWorld } from "../../../world/per-world.ts";
import type { Entity } from "../../../world/world.ts";
import type { Battlefield } from "../../battlefield.ts";
import { listPositions, type Positions } from "../../positions.ts";
import { greatestRangeBonus } from "../../rules.ts";
import { hasTarget, shooterAt } from "../../targets.ts";
import { areAllies } from "../../teams.ts";
import { reachFrom, standingRange } from "../../tiles.ts";
import { canAimAt } from "../../vision.ts";
import { type Marches, NO_HALT } from "./marches.ts";

/** Answers what one player's advancing units ask about the enemy. */
export class Contacts {
  readonly #world: Battlefield;
  readonly #greatestBonus: number;
  readonly #allClasses: number;
  #positions: Positions;
  readonly #enemies: DistanceMap;
  readonly #hurtEnemies: DistanceMap;

  constructor(world: Battlefield) {
    this.#world = world;
    this.#greatestBonus = greatestRangeBonus(world.rules);
    this.#allClasses = (1 << world.traits.classes.length) - 1;
    this.#positions = listPositions(world);
    this.#enemies = new DistanceMap(world.grid);
    this.#hurtEnemies = new DistanceMap(world.grid);
  }

  /** `askers` is about how many units will ask. */
  watchFor(player: number, positions: Positions, askers: number): this {
    const world = this.#world;
    const { tile: tiles, start } = positions;
    const wounds = world.components.Wounds.perUnit;
    const [enemies, hurtEnemies] = [this.#enemies, this.#hurtEnemies];
    // Before the first turn nobody has fired, so every enemy is worth a try.
    const isFirstTurn = world.turnsPlayed === 0;
    this.#positions = positions;
    enemies.clear();
    hurtEnemies.clear();
    for (let other = 0; other < world.players; other++) {
      if (areAllies(world, player, other)) continue;
      for (let at = start[other]; at < start[other + 1]; at++) {
        const tile = tiles[at];
        if (world.fog && !canAimAt(world, player, tile)) continue;
        enemies.add(tile);
        if (isFirstTurn || wounds[tile] > 0) hurtEnemies.add(tile);
      }
    }
    enemies.prepareFor(askers, world.index.kernel);
    hurtEnemies.prepareFor(askers, world.index.kernel);
    return this;
  }

  /** Whether the unit has a target that last turn's fire hurt, or one that it has yet to dig in for. */
  isEngaged(unit: Entity): boolean {
    const { components, index, turnsPlayed } = this.#world;
    const tile = components.Position.tile[unit];
    const isUntried = components.Marching.isLimbered[unit] === 1;
    const away = (isUntried ? this.#enemies : this.#hurtEnemies).distanceFrom(tile);
    if (away > standingRange(this.#world, unit) + index.rangeBonus[tile]) return false;
    if (this.#hitsAnyAt(unit, away)) return true;
    return this.#hasTarget(
      unit,
      tile,
      (target) => isUntried || turnsPlayed === 0 || components.Wounds.perUnit[target] > 0,
    );
  }

  /** Fills in `contact` for those of the player's marches that meet the enemy. */
  markContacts(marches: Marches, player: number): void {
    const { first, reach, stop, pathSteps } = marches;
    const enemies = this.#enemies;
    const greatestBonus = this.#greatestBonus;
    for (let march = first[player], end = first[player + 1]; march < end; march++) {
      if (reach[march] === NO_HALT) continue;
      const steps = pathSteps[march];
      const bestReach = reach[march] + greatestBonus;
      if (enemies.distanceFrom(stop[march]) - steps > bestReach || steps === 0) continue;
      marches.contact[march] = this.#firstContact(marches, march, bestReach);
    }
  }

  /**
   * The first step on which the unit has a target. 0 if there is none, or it has one at the start:
   * then it is walking on from a futile fight, and does not halt.
   */
  #firstContact(marches: Marches, march: number, bestReach: number): number {
    const { tiles } = marches;
    const unit = marches.unit[march];
    const path = marches.path[march];
    const steps = marches.pathSteps[march];
    let step = 0;
    while (step <= steps) {
      const tile = tiles[path + step];
      const away = this.#enemies.distanceFrom(tile);
      const isNear = away <= bestReach && away <= reachFrom(this.#world, unit, tile);
      if (isNear && (this.#hitsAnyAt(unit, away) || this.#hasTarget(unit, tile))) return step;
      // A step brings an enemy one tile nearer at most.
      step += Math.max(1, away - bestReach);
    }
    return 0;
  }

  /** Whether any enemy at this distance, if it is in reach, is a target for the unit. */
  #hitsAnyAt(unit: Entity, away: number): boolean {
    const { traits, components } = this.#world;
    const { minRange, targets } = traits.units[components.Unit.type[unit]];
    return away >= minRange && targets === this.#allClasses;
  }

  #hasTarget(unit: Entity, from: Tile, test?: (target: Tile) => boolean): boolean {
    return hasTarget(this.#world, this.#positions, shooterAt(this.#world, unit, from), test);
  }
}

export const contactsOf = perWorld((world: Battlefield) => new Contacts(world));
