import {
  type Cell,
  cellOf,
  Damage,
  type Entity,
  Health,
  Owner,
  Position,
  type Query,
  Speed,
  Terrain,
  type Tile,
  type Vector,
  type World,
} from "@salient/ecs-core";
import { pieceAt, type WithId } from "@salient/runtime/kit";
import type { FirefightOrder, Setup, Tables, TileKind, Weapon } from "../schema.ts";

export const HOLD = 0;
export const MOVE = 1;
export const FIRE = 2;

/** `Speed.movement` is a pawn's maximum, and `Speed.saved` what its planned move leaves of it. */
export const COMPONENTS = {
  Position,
  Health,
  Damage,
  Speed,
  Owner,
  /** A row of the weapons table. */
  Armament: { weapon: Uint8Array },
  /** What the pawn will do this round: hold, move to `[x, y]`, or fire at it. */
  Plan: { action: Uint8Array, x: Float64Array, y: Float64Array },
} as const;

export const TILE_COMPONENTS = { Terrain } as const;

/** One shot's true trajectory. Points are in tiles, and whole numbers are the centres of tiles. */
export type Shot = {
  readonly pawn: number;
  readonly team: number;
  readonly weapon: string;
  readonly from: Cell;
  readonly aim: Vector;
  /** How far the shot strayed from its aim: radians, clockwise. */
  readonly error: number;
  readonly to: Vector;
  /** The tiles that it crossed, from the shooter's own. */
  readonly tiles: readonly Cell[];
  readonly end: "pawn" | "wall" | "edge" | "range";
  /** The pawn that it hit. */
  readonly hit: number | null;
};

export type State = {
  /** For each team that is still to be created, the weapons that it will have. */
  recruits: (readonly string[] | null)[];
  /** Those of the last round. */
  shots: Shot[];
  /** The enemy pawns that each team has helped to bring down. */
  kills: number[];
};

export type FirefightEvent =
  | { readonly type: "deployed"; readonly team: number }
  | ({ readonly type: "shot"; readonly damage: number } & Shot)
  | { readonly type: "fell"; readonly pawn: number; readonly team: number; readonly at: Cell }
  | {
      readonly type: "moved";
      readonly pawn: number;
      /** From where it stood to where it stopped. */
      readonly path: readonly Cell[];
      /** The tile that it lost to another pawn. */
      readonly lost: Cell | null;
    }
  | { readonly type: "round-over"; readonly round: number };

export interface FirefightWorld
  extends World<typeof COMPONENTS & typeof TILE_COMPONENTS, State, FirefightEvent> {
  readonly tables: Tables;
  readonly kinds: readonly WithId<TileKind>[];
  readonly weapons: readonly WithId<Weapon>[];
  readonly mapName: string;
  readonly spawns: readonly (readonly Tile[])[];
  readonly pawns: Query;
}

export interface FirefightTypes {
  readonly tables: Tables;
  readonly setup: Setup;
  readonly order: FirefightOrder;
  readonly world: FirefightWorld;
}

export function kindAt(world: FirefightWorld, tile: Tile): WithId<TileKind> {
  return world.kinds[world.components.Terrain.kind[tile]];
}

export function weaponOf(world: FirefightWorld, pawn: Entity): WithId<Weapon> {
  return world.weapons[world.components.Armament.weapon[pawn]];
}

export function cellOfPawn(world: FirefightWorld, pawn: Entity): Cell {
  return cellOf(world.grid, world.components.Position.tile[pawn]);
}

export function pawnAt(world: FirefightWorld, tile: Tile): Entity {
  return pieceAt(world, world.pawns(), tile);
}

export function teamOf(world: FirefightWorld, team: number): Entity[] {
  return world.pawns().filter((pawn) => world.components.Owner.player[pawn] === team);
}

export function pawnsPlanning(world: FirefightWorld, action: number): Entity[] {
  return world.pawns().filter((pawn) => world.components.Plan.action[pawn] === action);
}

export function plannedPoint(world: FirefightWorld, pawn: Entity): Vector {
  const { Plan } = world.components;
  return [Plan.x[pawn], Plan.y[pawn]];
}

/** Whether this round is spent on creating teams. */
export function isMustering(world: FirefightWorld): boolean {
  return world.state.recruits.some((weapons) => weapons !== null);
}

/** The teams that have a pawn, or are still to be created. */
export function teamsInPlay(world: FirefightWorld): number[] {
  return world.state.recruits.flatMap((weapons, team) =>
    weapons || teamOf(world, team).length > 0 ? [team] : [],
  );
}
