import { observe, onAdd, onRemove, query } from "bitecs";
import type { Store } from "./columns.ts";
import { Alive } from "./entities.ts";
import type { Entity, World } from "./world.ts";

export type Query = () => readonly Entity[];

/**
 * Finds the living entities that have all these components. Make it once, with the world.
 *
 * The order of a bitECS query depends on history, and its array changes under the caller. This
 * one gives a sorted copy, kept until its members change, so it is safe to despawn while walking it.
 */
export function createQuery(world: World, ...components: readonly Store[]): Query {
  const terms = [Alive, ...components];
  let found: readonly Entity[] | null = null;
  const forget = (): void => {
    found = null;
  };
  observe(world, onAdd(...terms), forget);
  observe(world, onRemove(...terms), forget);
  return () => {
    found ??= Array.from(query(world, terms)).sort((a, b) => a - b);
    return found;
  };
}
