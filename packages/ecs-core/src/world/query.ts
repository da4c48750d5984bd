import { Not, query } from "bitecs";
import type { Store } from "./columns.ts";
import { updateBitecs } from "./mirror.ts";
import type { Entity, World } from "./world.ts";

export type Query = () => readonly Entity[];

/** A term of a query: the entities that have none of these components. */
export function without(...components: readonly Store[]): readonly Store[] {
  return components;
}

/**
 * Finds the living entities that have all these components, and none of those in a `without`.
 * Make it once, with the world.
 *
 * The order of a bitECS query depends on history, and its array changes under the caller. This
 * one gives a sorted copy, kept until its members change, so it is safe to despawn while walking it.
 */
export function createQuery(world: World, ...terms: readonly (Store | readonly Store[])[]): Query {
  const { registry } = world;
  const { archetypeStores, changes } = registry;
  const wanted = terms.filter((term): term is Store => !Array.isArray(term));
  const unwanted = terms.filter((term): term is readonly Store[] => Array.isArray(term)).flat();
  const bitecsTerms = [registry.alive, ...wanted, ...unwanted.map((store) => Not(store))];
  const archetypes = archetypeStores.flatMap((stores, index) =>
    wanted.every((component) => stores.includes(component)) ? [index + 1] : [],
  );
  let found: readonly Entity[] = [];
  let changesSeen = 0;
  return () => {
    let changesNow = registry.alterations;
    for (const archetype of archetypes) changesNow += changes[archetype];
    if (changesNow === changesSeen) return found;
    changesSeen = changesNow;
    updateBitecs(world);
    found = Array.from(Int32Array.from(query(world, bitecsTerms)).sort());
    return found;
  };
}
