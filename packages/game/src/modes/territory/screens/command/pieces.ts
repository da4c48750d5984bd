// Questions that the controls ask about a player's pieces.
import {
  type Battlefield,
  buildingTypeOf,
  type Entity,
  entityById,
  idOf,
  isSite,
  NO_ENTITY,
  type Tile,
} from "@salient/ecs-core";

export function armyOf(world: Battlefield, player: number | null): Entity[] {
  return world.units().filter((unit) => world.components.Owner.player[unit] === player);
}

export function buildingsOf(world: Battlefield, player: number | null): Entity[] {
  return world.buildings().filter((piece) => world.components.Owner.player[piece] === player);
}

export function tileOfPiece(world: Battlefield, piece: Entity): Tile {
  return world.components.Position.tile[piece];
}

export function hqOf(world: Battlefield, player: number | null): Entity | undefined {
  const { type } = world.components.Building;
  return buildingsOf(world, player).find((building) => type[building] === world.rules.hq);
}

/** The tile of the player's HQ, or without one that of their first building or unit. */
export function homeOf(world: Battlefield, player: number | null): Tile | undefined {
  const piece =
    hqOf(world, player) ?? buildingsOf(world, player).at(0) ?? armyOf(world, player).at(0);
  return piece === undefined ? undefined : tileOfPiece(world, piece);
}

/** Where the player can recruit. */
export function yardsOf(world: Battlefield, player: number | null): Tile[] {
  return buildingsOf(world, player)
    .filter((building) => buildingTypeOf(world, building).recruits && !isSite(world, building))
    .map((building) => tileOfPiece(world, building));
}

export function idsOf(world: Battlefield, units: readonly Entity[]): number[] {
  return units.map((unit) => idOf(world, unit));
}

/** Those of the ids whose units still live. */
export function survivors(world: Battlefield, ids: readonly number[]): Entity[] {
  return ids.map((id) => entityById(world, id)).filter((unit) => unit !== NO_ENTITY);
}

export function byTile(world: Battlefield, units: readonly Entity[]): Map<Tile, Entity[]> {
  return groupBy(units, (unit) => tileOfPiece(world, unit));
}

/** In the order of the unit table. */
export function byType(world: Battlefield, units: readonly Entity[]): [number, Entity[]][] {
  return [...groupBy(units, (unit) => world.components.Unit.type[unit])].sort(([a], [b]) => a - b);
}

export function groupBy<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function leastBy<Item>(
  items: readonly Item[],
  measure: (item: Item) => number,
): Item | undefined {
  let least: { item: Item; value: number } | undefined;
  for (const item of items) {
    const value = measure(item);
    if (!least || value < least.value) least = { item, value };
  }
  return least?.item;
}
