import {
  type Cell,
  createQuery,
  createWorld,
  Damage,
  type Entity,
  Health,
  InputError,
  type MatchConfig,
  Owner,
  Position,
  type Query,
  Speed,
  spawn,
  Terrain,
  type Tile,
  tileOf,
  type World,
} from "@salient/ecs-core";
import { sortedIds } from "@salient/runtime/kit";
import type { Bounds, HexOrder, HexSetup, HexTables } from "../schema.ts";
import type { Recruit } from "./armies.ts";
import { planOpening } from "./opening.ts";

/** `kind` counts in the sorted ids of `units`. A blow takes `Damage.amount` and up to `luck` more. */
const Warrior = { kind: Uint8Array, luck: Int32Array } as const;

const components = { Position, Health, Damage, Speed, Owner, Warrior };
const tileComponents = { Terrain };

/** The `Terrain.kind` of a wall. An empty cell has 0. */
const WALL = 1;

/** An accepted order, waiting for the systems. `target` is `NO_TILE` for no attack. */
type Intent = { readonly from: Tile; readonly to: Tile; readonly target: Tile };
type HexState = { intent: Intent | null };

export type HexEvent =
  | { readonly type: "moved"; readonly unit: number; readonly path: readonly Cell[] }
  | {
      readonly type: "attacked";
      readonly unit: number;
      readonly target: number;
      readonly at: Cell;
      readonly damage: number;
      /** What the target has left. */
      readonly hp: number;
    }
  | { readonly type: "died"; readonly unit: number; readonly at: Cell };

type Components = typeof components & typeof tileComponents;

export interface HexWorld extends World<Components, HexState, HexEvent> {
  readonly tables: HexTables;
  readonly units: Query;
}

export interface HexTypes {
  readonly tables: HexTables;
  readonly setup: HexSetup;
  readonly order: HexOrder;
  readonly world: HexWorld;
}

export function createHexWorld(config: MatchConfig<HexTypes>): HexWorld {
  const { grid, walls, units, problems } = planOpening(config);
  if (problems.length > 0) throw new InputError(problems);
  const base = createWorld<typeof components, typeof tileComponents, HexState, HexEvent>({
    grid,
    players: 2,
    seed: config.seed,
    components,
    archetypes: { unit: ["Position", "Health", "Damage", "Speed", "Owner", "Warrior"] },
    tileComponents,
    state: { intent: null },
  });
  const world = Object.assign(base, {
    tables: config.tables,
    units: createQuery(base, base.components.Warrior),
  });
  for (const tile of walls) world.components.Terrain.kind[tile] = WALL;
  for (const unit of units) spawnUnit(world, unit);
  return world;
}

function spawnUnit(world: HexWorld, { owner, type, hp, damage, speed, at }: Recruit): void {
  const unit = spawn(world, "unit");
  const { Position, Health, Damage, Speed, Owner, Warrior } = world.components;
  Position.tile[unit] = tileOf(world.grid, at);
  Health.hp[unit] = Health.max[unit] = hp;
  Damage.amount[unit] = damage[0];
  Damage.range[unit] = 1;
  Speed.movement[unit] = speed;
  Owner.player[unit] = owner;
  Warrior.kind[unit] = sortedIds(world.tables.units).indexOf(type);
  Warrior.luck[unit] = damage[1] - damage[0];
}

export function isWall(world: HexWorld, tile: Tile): boolean {
  return world.components.Terrain.kind[tile] === WALL;
}

export function armyOf(world: HexWorld, player: number): Entity[] {
  return world.units().filter((unit) => world.components.Owner.player[unit] === player);
}

export function damageOf(world: HexWorld, unit: Entity): Bounds {
  const { Damage, Warrior } = world.components;
  return [Damage.amount[unit], Damage.amount[unit] + Warrior.luck[unit]];
}
