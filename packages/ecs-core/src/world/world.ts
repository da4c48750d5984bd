import { addEntity, createWorld as createBitecsWorld } from "bitecs";
import type { Grid } from "../grid/grid.ts";
import type { JsonObject } from "../json.ts";
import type { Column } from "../typed-arrays.ts";
import {
  type ColumnRef,
  createStores,
  type Layouts,
  listColumns,
  type Store,
  type Stores,
} from "./columns.ts";
import { createRandom, type Random } from "./random.ts";

/** A row in the world's columns. Rows are reused: what outlives a turn refers to `idOf` instead. */
export type Entity = number;

/** No entity: bitECS counts from 1. */
export const NO_ENTITY: Entity = 0;

export interface Outcome {
  /** `null` for a draw. */
  readonly winner: number | null;
  readonly reason: string;
}

export interface GameEvent {
  readonly type: string;
}

export interface WorldDefinition<Components extends Layouts, Tiles extends Layouts, State> {
  readonly grid: Grid;
  readonly players: number;
  readonly seed: number;
  /** Components with a row for each entity. */
  readonly components: Components;
  /** The kinds of entity that can be spawned, and the components of each. */
  readonly archetypes: Readonly<Record<string, readonly (keyof Components & string)[]>>;
  /** Components of the map entity, with a row for each tile. */
  readonly tileComponents: Tiles;
  /** Small, irregular state, as plain JSON. */
  readonly state: State;
}

/** Lets a world that keeps indexes of its entities hear of a change before it is made. */
export interface Guard {
  /** Takes the place of a plain despawn, and ends with `freeRow`. */
  despawn(entity: Entity): void;
  /** Before the named component is attached or detached. It throws if that cannot be. */
  beforeToggle(entity: Entity, component: string): void;
}

/** The bit that is set where an entity has a component that its archetype lacks, or the reverse. */
interface Flag {
  readonly name: string;
  /** A field of the registry's `masks`. */
  readonly mask: string;
  readonly bit: number;
}

/** The bookkeeping behind `spawn` and `despawn`. */
export interface Registry {
  readonly archetypeNames: readonly string[];
  readonly archetypeStores: readonly Store[][];
  readonly entityColumns: ColumnRef[];
  readonly tileColumns: ColumnRef[];
  /** The arrays that `entityColumns` now stand for, which are quicker to walk. */
  arrays: Column[];
  /** `archetype` counts from 1, and is 0 in a free row. */
  readonly identity: { archetype: Uint8Array; id: Int32Array };
  /** How often a row has gained or lost each archetype, which tells a query that it is out of date. */
  readonly changes: Float64Array;
  readonly masks: Store;
  readonly flags: Map<Store, Flag>;
  /** The rows whose masks may have a bit set. */
  readonly altered: Set<Entity>;
  /** As `changes`, for attaching and detaching. */
  alterations: number;
  /** bitECS's tag for the entities in play. A despawned one loses it alone, and waits for a spawn. */
  readonly alive: object;
  guard: Guard | null;
  /** The archetype whose components bitECS holds for each row; negative if it knows the row as dead. */
  attached: Int16Array;
  /** Rows from here on have never been used. */
  size: number;
  /** How many rows have a bitECS entity. */
  created: number;
  /** No row below this one is free. */
  firstFree: number;
  nextId: number;
  /** For `entityById`: at `id % length`, the row that probably has this id. */
  rowHints: Int32Array;
}

/** A bitECS world that holds the whole state of one match. */
export interface World<
  Components extends Layouts = Layouts,
  State = JsonObject,
  Event extends GameEvent = GameEvent,
> {
  readonly grid: Grid;
  readonly players: number;
  /** A spawn may replace a column by a longer one, so hold on to stores, not to their columns. */
  readonly components: Stores<Components>;
  readonly random: Random;
  readonly registry: Registry;
  /** A restore replaces this object. */
  state: State;
  turnsPlayed: number;
  outcome: Outcome | null;
  /** `null` when nobody listens, so `world.events?.push(...)` costs a headless run nothing. */
  events: Event[] | null;
  /** Whether the listener can do without the events that a crowded turn has too many of. */
  isBrief: boolean;
  /** Each rebuilds a derived index after a restore. */
  readonly afterRestore: (() => void)[];
}

const INITIAL_ROWS = 32;
const MASK_BITS = 8;

/** The map is entity 1, and the pieces follow it. */
export const FIRST_PIECE: Entity = 2;

export function createWorld<
  Components extends Layouts,
  Tiles extends Layouts,
  State extends JsonObject,
  Event extends GameEvent,
>(definition: WorldDefinition<Components, Tiles, State>): World<Components & Tiles, State, Event> {
  const { grid, players, seed, archetypes, state } = definition;
  const entityStores = createStores(definition.components, INITIAL_ROWS);
  const tileStores = createStores(definition.tileComponents, grid.width * grid.height);
  const identity = { archetype: new Uint8Array(INITIAL_ROWS), id: new Int32Array(INITIAL_ROWS) };
  // An object spread would give each world's stores a hidden class of their own, which slows every system.
  const stores = [entityStores, tileStores].flatMap(Object.entries);
  const world: World<Components & Tiles, State, Event> = {
    grid,
    players,
    components: Object.fromEntries(stores) as Stores<Components & Tiles>,
    random: createRandom(seed),
    registry: {
      archetypeNames: Object.keys(archetypes),
      archetypeStores: Object.values(archetypes).map((names) =>
        names.map((name) => entityStores[name]),
      ),
      entityColumns: listColumns({ Identity: identity, ...entityStores }),
      tileColumns: listColumns(tileStores),
      arrays: [],
      identity,
      masks: {},
      flags: new Map(),
      altered: new Set(),
      alterations: 0,
      alive: {},
      guard: null,
      changes: new Float64Array(Object.keys(archetypes).length + 1),
      attached: new Int16Array(INITIAL_ROWS),
      size: FIRST_PIECE,
      created: FIRST_PIECE,
      firstFree: FIRST_PIECE,
      nextId: 1,
      rowHints: new Int32Array(INITIAL_ROWS),
    },
    state,
    turnsPlayed: 0,
    outcome: null,
    events: null,
    isBrief: false,
    afterRestore: [],
  };
  const components = Object.entries<Store>(entityStores);
  for (let first = 0; first < components.length; first += MASK_BITS) {
    addMask(world.registry, components.slice(first, first + MASK_BITS));
  }
  listArrays(world.registry);
  addEntity(createBitecsWorld(world), ...Object.values(tileStores));
  return world;
}

/** Adds a mask column for some components. It has the name of the first. */
export function addMask(registry: Registry, components: readonly [string, Store][]): void {
  const [[mask]] = components;
  const { masks, flags, entityColumns, attached } = registry;
  masks[mask] = new Uint8Array(attached.length);
  entityColumns.push({ name: `mask:${mask}`, store: masks, field: mask, isAdded: true });
  components.forEach(([name, store], index) => {
    flags.set(store, { name, mask, bit: 1 << index });
  });
  listArrays(registry);
}

export function listArrays(registry: Registry): void {
  registry.arrays = registry.entityColumns.map(({ store, field }) => store[field]);
}

/** The number of the turn that is being planned or resolved. Turns count from 1. */
export function currentTurn(world: World): number {
  return world.turnsPlayed + 1;
}
