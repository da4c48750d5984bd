// Keeps bitECS's record of each row's components in step with the archetype and mask columns,
// which are what a snapshot holds.

import { addComponent, addEntity, removeComponent } from "bitecs";
import { isAllZero } from "../typed-arrays.ts";
import type { Store } from "./columns.ts";
import { type Entity, FIRST_PIECE, type World } from "./world.ts";

/** Whether a living entity has the component. It reads the columns, so a hot loop may ask. */
export function has({ registry }: World, entity: Entity, component: Store): boolean {
  const archetype = registry.identity.archetype[entity];
  const flag = registry.flags.get(component);
  if (!(archetype > 0 && flag)) return false;
  const differs = (registry.masks[flag.mask][entity] & flag.bit) !== 0;
  return registry.archetypeStores[archetype - 1].includes(component) !== differs;
}

/**
 * Adding and removing components is slow, so bitECS hears of spawns and despawns when a query
 * needs them. A row that a recruit has taken over from the dead costs it nothing.
 */
export function updateBitecs(world: World): void {
  const { registry } = world;
  const { attached, identity, alive } = registry;
  for (; registry.created < registry.size; registry.created++) addEntity(world);
  for (let entity = FIRST_PIECE; entity < registry.created; entity++) {
    const archetype = identity.archetype[entity];
    const known = attached[entity];
    if (archetype === Math.max(0, known)) continue;
    if (archetype === 0) {
      removeComponent(world, entity, alive);
    } else if (archetype === -known && !registry.altered.has(entity)) {
      addComponent(world, entity, alive);
    } else {
      if (known !== 0) removeComponent(world, entity, alive, ...registry.flags.keys());
      for (const store of componentsOf(world, entity)) addComponent(world, entity, store);
      addComponent(world, entity, alive);
    }
    attached[entity] = archetype || -known;
  }
}

function componentsOf(world: World, entity: Entity): readonly Store[] {
  const { altered, flags, archetypeStores, identity } = world.registry;
  if (!altered.has(entity)) return archetypeStores[identity.archetype[entity] - 1];
  return [...flags.keys()].filter((store) => has(world, entity, store));
}

/** Has bitECS forget the row, so that the next query teaches it the row anew. */
export function clearBitecsRow(world: World, entity: Entity): void {
  const { registry } = world;
  registry.alterations++;
  if (registry.attached[entity] === 0) return;
  removeComponent(world, entity, registry.alive, ...registry.flags.keys());
  registry.attached[entity] = 0;
}

/** Finds the rows that differ from their archetype, after a restore has replaced the masks. */
export function findAlteredRows(world: World): void {
  const { altered, masks, size } = world.registry;
  for (const entity of altered) clearBitecsRow(world, entity);
  altered.clear();
  for (const mask of Object.values(masks).filter((column) => !isAllZero(column))) {
    for (let entity = FIRST_PIECE; entity < size; entity++) {
      if (mask[entity] !== 0) altered.add(entity);
    }
  }
  for (const entity of altered) clearBitecsRow(world, entity);
}
