import { resized } from "../typed-arrays.ts";
import { clearBitecsRow } from "./mirror.ts";
import { type Entity, FIRST_PIECE, listArrays, NO_ENTITY, type World } from "./world.ts";

const GROWTH = 1.125;
const SPARE_ROWS = 64;

/**
 * Adds an entity with every field at 0. It takes the lowest free row, which depends on the state
 * alone, so a restored world goes on exactly as the original did.
 *
 * A game that numbers its own pieces passes an `id` that it has never used.
 *
 * Columns may grow here: `column[spawn(world, ...)] = value` would write to the old one.
 */
export function spawn(world: World, archetypeName: string, id = world.registry.nextId): Entity {
  const { registry } = world;
  const archetype = registry.archetypeNames.indexOf(archetypeName) + 1;
  if (archetype === 0) throw new Error(`The world has no archetype "${archetypeName}".`);

  let entity = registry.firstFree;
  while (entity < registry.size && isAlive(world, entity)) entity++;
  if (entity === registry.size) reserveRows(world, ++registry.size);
  registry.firstFree = entity + 1;
  registry.identity.archetype[entity] = archetype;
  registry.rowHints[id % registry.rowHints.length] = entity;
  registry.identity.id[entity] = id;
  registry.nextId = Math.max(registry.nextId, id + 1);
  registry.changes[archetype]++;
  return entity;
}

/** Removes the entity, and keeps the world's indexes right. If it is gone already, nothing changes. */
export function despawn(world: World, entity: Entity): void {
  if (!isAlive(world, entity)) return;
  if (world.registry.guard) world.registry.guard.despawn(entity);
  else freeRow(world, entity);
}

export function freeRow(world: World, entity: Entity): void {
  const { registry } = world;
  registry.changes[registry.identity.archetype[entity]]++;
  for (const column of registry.arrays) column[entity] = 0;
  if (registry.altered.delete(entity)) clearBitecsRow(world, entity);
  registry.firstFree = Math.min(registry.firstFree, entity);
}

export function isAlive(world: World, entity: Entity): boolean {
  return world.registry.identity.archetype[entity] > 0;
}

/** A number that names the entity for good, in orders, selections and saves. */
export function idOf(world: World, entity: Entity): number {
  return world.registry.identity.id[entity];
}

/** `NO_ENTITY` if it is gone, or never was. */
export function entityById(world: World, id: number): Entity {
  const { rowHints, identity, nextId } = world.registry;
  if (!(id >= 1 && id < nextId)) return NO_ENTITY;
  const slot = id % rowHints.length;
  if (identity.id[rowHints[slot]] === id) return rowHints[slot];
  const entity = identity.id.indexOf(id);
  if (entity < 0) return NO_ENTITY;
  rowHints[slot] = entity;
  return entity;
}

export function refreshRowHints({ registry: { rowHints, identity, size } }: World): void {
  for (let entity = FIRST_PIECE; entity < size; entity++) {
    rowHints[identity.id[entity] % rowHints.length] = entity;
  }
}

/** Makes sure that this many rows have room in the columns. */
export function reserveRows(world: World, rows: number): void {
  const { registry } = world;
  if (rows <= registry.attached.length) return;
  const length = Math.ceil(rows * GROWTH) + SPARE_ROWS;
  for (const { store, field } of registry.entityColumns) {
    store[field] = resized(store[field], length);
  }
  listArrays(registry);
  registry.attached = resized(registry.attached, length);
  registry.rowHints = new Int32Array(length);
  refreshRowHints(world);
}
