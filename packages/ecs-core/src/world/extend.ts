import type { JsonObject } from "../json.ts";
import { createStores, type Layouts, listColumns, type Stores } from "./columns.ts";
import { clearBitecsRow } from "./mirror.ts";
import { addMask, FIRST_PIECE, type World } from "./world.ts";

export interface WorldExtension<Components extends Layouts, Tiles extends Layouts, State> {
  readonly components?: Components;
  /** The new components that every entity of an archetype has. Others get them from `attach`. */
  readonly archetypes?: Readonly<Record<string, readonly (keyof Components & string)[]>>;
  readonly tileComponents?: Tiles;
  /** New keys of `world.state`. They count in the hash, so give them only to matches that use them. */
  readonly state?: State;
}

export type Extended<Base extends World, Components extends Layouts, State> = Base & {
  readonly components: Stores<Components>;
  state: State;
};

type Nothing = Record<never, never>;

/**
 * Gives a new world more components and state, before its first turn. An added column is hashed
 * and saved by its name, and only while it has a value other than 0. So a game can grow, and
 * its old replays keep their hashes.
 */
export function extendWorld<
  Base extends World,
  Components extends Layouts = Nothing,
  Tiles extends Layouts = Nothing,
  State extends JsonObject = Nothing,
>(
  world: Base,
  extension: WorldExtension<Components, Tiles, State>,
): Extended<Base, Components & Tiles, State> {
  const { registry, grid } = world;
  const entityStores = createStores<Layouts>(extension.components ?? {}, registry.attached.length);
  const tileStores = createStores<Layouts>(
    extension.tileComponents ?? {},
    grid.width * grid.height,
  );
  addKeys(world.components, entityStores, "component");
  addKeys(world.components, tileStores, "component");
  addKeys(world.state, extension.state ?? {}, "state key");
  registry.entityColumns.push(...listColumns(entityStores, true));
  registry.tileColumns.push(...listColumns(tileStores, true));
  // A mask for each, so that a save does not depend on the order in which they were added.
  for (const entry of Object.entries(entityStores)) addMask(registry, [entry]);

  for (const [name, components] of Object.entries(extension.archetypes ?? {})) {
    const stores = registry.archetypeStores[registry.archetypeNames.indexOf(name)];
    if (!stores) throw new Error(`The world has no archetype "${name}".`);
    stores.push(...components.map((component) => entityStores[component]));
  }
  for (let entity = FIRST_PIECE; entity < registry.created; entity++) clearBitecsRow(world, entity);
  return world as Extended<Base, Components & Tiles, State>;
}

function addKeys(target: object, additions: object, kind: string): void {
  const taken = Object.keys(additions).find((key) => Object.hasOwn(target, key));
  if (taken !== undefined) throw new Error(`The world already has a ${kind} "${taken}".`);
  Object.assign(target, additions);
}
