// The tiles that units can fire on from where they stand, and those that auras cover.
import {
  type Aura,
  type Battlefield,
  boostedDamage,
  buildingAt,
  distance,
  type Entity,
  isSite,
  NO_ENTITY,
  reachFrom,
  type Tile,
  tilesWithin,
  times,
} from "@salient/ecs-core";
import { armyOf, byTile, groupBy, tileOfPiece } from "../command/pieces.ts";
import { traitsOfUnit } from "../command/roster.ts";
import { enemiesOf } from "../command/sides.ts";

/**
 * The most damage that these units could put on each tile in a turn, once they stand still.
 * `classes` are those of whoever would be there; by default, any.
 */
export function coverage(
  world: Battlefield,
  units: readonly Entity[],
  classes: readonly number[] = [...world.traits.classes.keys()],
): Map<Tile, number> {
  const damage = new Map<Tile, number>();
  const damageOf = boostedDamage(world);
  const worst = (unit: Entity): number => {
    const { versus } = traitsOfUnit(world, unit);
    return times(damageOf(unit), Math.max(...classes.map((row) => versus[row])));
  };
  for (const [from, stack] of byTile(world, units)) {
    const ringOf = (unit: Entity): string =>
      `${traitsOfUnit(world, unit).minRange} ${reachFrom(world, unit, from)}`;
    for (const guns of groupBy(stack, ringOf).values()) {
      const volley = guns.reduce((sum, unit) => sum + worst(unit), 0);
      if (volley === 0) continue;
      const { minRange } = traitsOfUnit(world, guns[0]);
      for (const tile of tilesWithin(world.grid, from, reachFrom(world, guns[0], from))) {
        if (distance(world.grid, from, tile) < minRange) continue;
        damage.set(tile, (damage.get(tile) ?? 0) + volley);
      }
    }
  }
  return damage;
}

/** The tiles that are too near for one of the units, and that none of them covers. */
export function deadZone(
  world: Battlefield,
  units: readonly Entity[],
  covered: ReadonlyMap<Tile, number>,
): Tile[] {
  const near = [...byTile(world, units)].flatMap(([from, stack]) => {
    const minRange = Math.max(...stack.map((unit) => traitsOfUnit(world, unit).minRange));
    return minRange > 1 ? tilesWithin(world.grid, from, minRange - 1) : [];
  });
  return [...new Set(near)].filter((tile) => !covered.has(tile));
}

/** What enemies could do to the selected units, or with none selected to any of the player's. */
export function threatTo(
  world: Battlefield,
  player: number | null,
  selected: readonly Entity[] = [],
): Map<Tile, number> {
  const exposed = selected.length > 0 ? selected : armyOf(world, player);
  const classes = new Set(exposed.map((unit) => traitsOfUnit(world, unit).class));
  return coverage(world, enemiesOf(world, player), classes.size > 0 ? [...classes] : undefined);
}

/** The tiles under each aura that the units carry, or the building on `tile`. */
export function auraZones(
  world: Battlefield,
  units: readonly Entity[],
  tile: Tile | null,
): Map<Aura, Set<Tile>> {
  const zones = new Map<Aura, Set<Tile>>();
  const cover = (aura: Aura | null, from: Tile): void => {
    if (!aura) return;
    const zone = zones.get(aura) ?? new Set();
    for (const near of tilesWithin(world.grid, from, aura.radius)) zone.add(near);
    zones.set(aura, zone);
  };
  for (const unit of units) cover(traitsOfUnit(world, unit).aura, tileOfPiece(world, unit));
  const building = tile === null ? NO_ENTITY : buildingAt(world, tile);
  if (building !== NO_ENTITY && !isSite(world, building)) {
    const { aura } = world.traits.buildings[world.components.Building.type[building]];
    cover(aura, tileOfPiece(world, building));
  }
  return zones;
}
