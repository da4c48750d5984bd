// The tiles that units can fire on from where they stand.
import {
  type Battlefield,
  type Entity,
  reachFrom,
  type Tile,
  tilesWithin,
} from "@salient/ecs-core";
import { byTile, firepower, groupBy } from "../command/pieces.ts";

/** The most damage that these units could put on each tile in a turn. */
export function coverage(world: Battlefield, units: readonly Entity[]): Map<Tile, number> {
  const damage = new Map<Tile, number>();
  for (const [from, stack] of byTile(world, units)) {
    for (const [reach, guns] of groupBy(stack, (unit) => reachFrom(world, unit, from))) {
      const volley = firepower(world, guns);
      for (const tile of tilesWithin(world.grid, from, reach)) {
        damage.set(tile, (damage.get(tile) ?? 0) + volley);
      }
    }
  }
  return damage;
}

export function threatTo(world: Battlefield, player: number | null): Map<Tile, number> {
  const owners = world.components.Owner.player;
  const enemies = world.units().filter((unit) => owners[unit] !== player);
  return coverage(world, enemies);
}
