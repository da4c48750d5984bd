import { addComponent, addEntity, query, removeComponent } from "bitecs";
import type { Store } from "./columns.ts";
import { type Entity, FIRST_PIECE, type World } from "./world.ts";

export type Query = () => readonly Entity[];

/** Marks the entities in play. A despawned one loses this tag alone, and waits for the next spawn. */
const Alive = {};

/**
 * Finds the living entities that have all these components. Make it once, with the world.
 *
 * The order of a bitECS query depends on history, and its array changes under the caller. This
 * one gives a sorted copy, kept until its members change, so it is safe to despawn while walking it.
 */
export function createQuery(world: World, ...components: readonly Store[]): Query {
  const { archetypeStores, changes } = world.registry;
  const archetypes = archetypeStores.flatMap((stores, index) =>
    components.every((component) => stores.includes(component)) ? [index + 1] : [],
  );
  let found: readonly Entity[] = [];
  let changesSeen = 0;
  return () => {
    let changesNow = 0;
    for (const archetype of archetypes) changesNow += changes[archetype];
    if (changesNow === changesSeen) return found;
    changesSeen = changesNow;
    updateBitecs(world);
    found = Array.from(Int32Array.from(query(world, [Alive, ...components])).sort());
    return found;
  };
}

/**
 * Adding and removing components is slow, so bitECS hears of spawns and despawns when a query
 * needs them. A row that a recruit has taken over from the dead costs it nothing.
 */
function updateBitecs(world: World): void {
  const { registry } = world;
  const { attached, archetypeStores, identity } = registry;
  for (; registry.created < registry.size; registry.created++) addEntity(world);
  for (let entity = FIRST_PIECE; entity < registry.created; entity++) {
    const archetype = identity.archetype[entity];
    const known = attached[entity];
    if (archetype === Math.max(0, known)) continue;
    attached[entity] = archetype || -known;
    if (archetype === 0) {
      removeComponent(world, entity, Alive);
      continue;
    }
    if (archetype !== -known) {
      if (known !== 0)
        removeComponent(world, entity, Alive, ...archetypeStores[Math.abs(known) - 1]);
      for (const store of archetypeStores[archetype - 1]) addComponent(world, entity, store);
    }
    addComponent(world, entity, Alive);
  }
}
