import { addComponent, removeComponent } from "bitecs";
import type { Store } from "./columns.ts";
import { isAlive } from "./entities.ts";
import { clearBitecsRow, has } from "./mirror.ts";
import type { Entity, World } from "./world.ts";

/** Gives the entity a component, with every field at 0. If it has it already, nothing changes. */
export function attach(world: World, entity: Entity, component: Store): void {
  if (!has(world, entity, component)) toggle(world, entity, component, addComponent);
}

/** Takes a component, and its values, from the entity. If it has none, nothing changes. */
export function detach(world: World, entity: Entity, component: Store): void {
  if (!has(world, entity, component)) return;
  toggle(world, entity, component, removeComponent);
  for (const column of Object.values(component)) column[entity] = 0;
}

function toggle(
  world: World,
  entity: Entity,
  component: Store,
  tellBitecs: (world: World, entity: Entity, component: Store) => unknown,
): void {
  const { registry } = world;
  const flag = registry.flags.get(component);
  if (!flag) throw new Error("Only a store of this world's entity components can be attached.");
  if (!isAlive(world, entity)) throw new Error(`There is no entity in row ${entity}.`);
  registry.guard?.beforeToggle(entity, flag.name);
  registry.masks[flag.mask][entity] ^= flag.bit;
  registry.altered.add(entity);
  registry.alterations++;
  const isKnown = registry.attached[entity] === registry.identity.archetype[entity];
  if (isKnown) tellBitecs(world, entity, component);
  else clearBitecsRow(world, entity);
}
