import {
  type Cell,
  createQuery,
  createWorld,
  Damage,
  type Entity,
  Health,
  InputError,
  type MatchConfig,
  NO_ENTITY,
  Owner,
  Position,
  type Query,
  Speed,
  spawn,
  type Tile,
  tileOf,
  type World,
} from "@salient/ecs-core";
import { sortedIds } from "@salient/runtime/kit";
import type { CreatureRow, DuelOrder, DuelSetup, DuelTables, ItemRow } from "../schema.ts";
import { boardGrid, PLAYERS, setupProblems, startCell } from "./opening.ts";

/** Each `kind` counts in the sorted ids of its table. */
const Creature = { kind: Uint8Array, energy: Int32Array } as const;
const Item = { kind: Uint8Array } as const;

const components = { Position, Health, Damage, Speed, Owner, Creature, Item };

type DuelState = {
  /** The accepted order, waiting for the systems. */
  intent: DuelOrder | null;
  /** The turns played since both players had a creature. */
  fightTurns: number;
};

export type DuelEvent =
  | { readonly type: "picked"; readonly player: number; readonly creature: string }
  | { readonly type: "moved"; readonly player: number; readonly from: Cell; readonly to: Cell }
  | {
      readonly type: "collected";
      readonly player: number;
      readonly item: string;
      readonly id: number;
      readonly at: Cell;
      /** What the item added, after the cap on its figure. */
      readonly gain: number;
    }
  | { readonly type: "cast"; readonly player: number; readonly cells: readonly Cell[] }
  | { readonly type: "hit"; readonly player: number; readonly damage: number; readonly hp: number }
  | { readonly type: "appeared"; readonly item: string; readonly id: number; readonly at: Cell };

export interface DuelWorld extends World<typeof components, DuelState, DuelEvent> {
  readonly tables: DuelTables;
  readonly setup: DuelSetup;
  readonly creatureIds: readonly string[];
  readonly itemIds: readonly string[];
  readonly creatures: Query;
  readonly items: Query;
}

export interface DuelTypes {
  readonly tables: DuelTables;
  readonly setup: DuelSetup;
  readonly order: DuelOrder;
  readonly world: DuelWorld;
}

export function createDuelWorld({ tables, setup, seed }: MatchConfig<DuelTypes>): DuelWorld {
  const problems = setupProblems(tables, setup);
  if (problems.length > 0) throw new InputError(problems);
  const base = createWorld<typeof components, Record<never, never>, DuelState, DuelEvent>({
    grid: boardGrid(tables),
    players: PLAYERS.length,
    seed,
    components,
    archetypes: {
      creature: ["Position", "Health", "Damage", "Speed", "Owner", "Creature"],
      item: ["Position", "Item"],
    },
    tileComponents: {},
    state: { intent: null, fightTurns: 0 },
  });
  const world = Object.assign(base, {
    tables,
    setup,
    creatureIds: sortedIds(tables.creatures),
    itemIds: sortedIds(tables.items),
    creatures: createQuery(base, base.components.Creature),
    items: createQuery(base, base.components.Item),
  });
  setup.creatures?.forEach(({ type }, player) => {
    if (type !== undefined) spawnCreature(world, player, type);
  });
  for (const { type, at } of setup.items ?? []) spawnItem(world, type, tileOf(world.grid, at));
  return world;
}

export function spawnCreature(world: DuelWorld, player: number, type: string): void {
  const { grid, setup, tables } = world;
  const row = tables.creatures[type];
  const given = setup.creatures?.[player] ?? {};
  const creature = spawn(world, "creature");
  const { Position, Health, Damage, Speed, Owner, Creature } = world.components;
  Position.tile[creature] = tileOf(grid, startCell(grid, setup, player));
  Health.hp[creature] = given.hp ?? row.hp;
  Health.max[creature] = Math.max(row.hp, Health.hp[creature]);
  Damage.amount[creature] = given.attack ?? row.attack;
  Speed.movement[creature] = given.speed ?? row.speed;
  Owner.player[creature] = player;
  Creature.kind[creature] = world.creatureIds.indexOf(type);
  Creature.energy[creature] = given.energy ?? 0;
}

export function spawnItem(world: DuelWorld, type: string, tile: Tile): Entity {
  const item = spawn(world, "item");
  world.components.Position.tile[item] = tile;
  world.components.Item.kind[item] = world.itemIds.indexOf(type);
  return item;
}

/** `NO_ENTITY` until the player has picked. */
export function creatureOf(world: DuelWorld, player: number): Entity {
  const { Owner } = world.components;
  return world.creatures().find((creature) => Owner.player[creature] === player) ?? NO_ENTITY;
}

export function creatureType(world: DuelWorld, creature: Entity): string {
  return world.creatureIds[world.components.Creature.kind[creature]];
}

export function creatureRow(world: DuelWorld, creature: Entity): CreatureRow {
  return world.tables.creatures[creatureType(world, creature)];
}

export function itemType(world: DuelWorld, item: Entity): string {
  return world.itemIds[world.components.Item.kind[item]];
}

export function itemRow(world: DuelWorld, item: Entity): ItemRow {
  return world.tables.items[itemType(world, item)];
}

export function isCharged(world: DuelWorld, creature: Entity): boolean {
  return world.components.Creature.energy[creature] >= world.tables.rules.fullEnergy;
}

export function isPicking(world: DuelWorld): boolean {
  return world.creatures().length < PLAYERS.length;
}

/** The first player without a creature; then the two in turn, the first player first. */
export function activePlayer(world: DuelWorld): number {
  if (isPicking(world)) return creatureOf(world, 0) === NO_ENTITY ? 0 : 1;
  return world.state.fightTurns % PLAYERS.length;
}
