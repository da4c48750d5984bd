// The pieces of the combat model: groups of like units, and the buildings around them.
import type { Battlefield } from "@salient/ecs-core";
import { type BuildingKind, type Catalogue, catalogueOf, type UnitKind } from "../catalogue.ts";
import type { Point } from "../maths.ts";
import type { Route } from "../routes.ts";

export const Side = { own: 0, enemy: 1, neutral: 2 } as const;
export type Side = (typeof Side)[keyof typeof Side];

/**
 * What a group does for the whole of a trial. `move`, `advance` and `attack` are the orders of those
 * names. `charge` closes to the group's own reach and keeps there, and `evade` keeps out of the enemy's.
 */
export class Stance implements Point {
  readonly is: "hold" | "charge" | "evade" | "move" | "advance" | "attack";
  /** The goal, or the home to give ground towards. */
  readonly x: number;
  readonly y: number;
  /** Without one, the group walks straight. */
  readonly route: Route | null;

  constructor(is: Stance["is"], goal: Point = { x: 0, y: 0 }, route: Route | null = null) {
    this.is = is;
    this.x = goal.x;
    this.y = goal.y;
    this.route = route;
  }
}

export const HOLD = new Stance("hold");
export const CHARGE = new Stance("charge");

/** A charge takes a screen of decoys to be this much further off than it is. */
export const SCREEN_DEPTH = 4;

export interface Ground {
  readonly catalogue: Catalogue;
  readonly width: number;
  readonly height: number;
  /** The terrain row of each tile. */
  readonly terrain: Uint8Array;
}

export function groundOf(world: Battlefield): Ground {
  const { width, height } = world.grid;
  return { catalogue: catalogueOf(world), width, height, terrain: world.components.Terrain.kind };
}

export interface Muster extends Point {
  readonly kind: UnitKind;
  /** It need not be whole. */
  readonly count: number;
  /** Of all the units together. */
  readonly hp: number;
}

/** Units of one kind that move and fire as one. */
export class Group {
  readonly start: Muster;
  readonly kind: UnitKind;
  readonly row: number;
  readonly side: Side;
  /** How many tiles it really stands on. */
  readonly tiles: number;
  /** Decoys keep level with a leader, each on a tile of its own. */
  readonly leader: Group | null;
  /** Whether it is a screen of decoys, which a charge looks past. */
  isScreen = false;
  stance = HOLD;

  x = 0;
  y = 0;
  count = 0;
  hp = 0;
  saved = 0;
  wasHurt = false;
  shelter: Fort | null = null;
  /** Without what digging in adds. */
  reach = 0;

  // This turn's working figures.
  nextX = 0;
  nextY = 0;
  /** The step that it is saving for, or else where it stops. */
  aimX = 0;
  aimY = 0;
  hasMoved = false;
  boost = 1;
  heal = 0;
  /** Its part of the fire that is spread over several targets. */
  weight = 1;
  plainFire = 0;
  piercingFire = 0;
  /** The nearest foe that it can hurt, as of the last fire. */
  prey: Group | null = null;
  besieges: Fort | null = null;

  constructor(start: Muster, side: Side, tiles = 1, leader: Group | null = null) {
    this.start = start;
    this.kind = start.kind;
    this.row = start.kind.row;
    this.side = side;
    this.tiles = tiles;
    this.leader = leader;
  }
}

export interface FortStart extends Point {
  readonly kind: BuildingKind;
  readonly hp: number;
  /** The turns until it is more than a site. */
  readonly readyIn: number;
}

export class Fort {
  readonly start: FortStart;
  readonly startSide: Side;
  readonly kind: BuildingKind;
  readonly x: number;
  readonly y: number;
  side: Side;
  hp = 0;
  readyIn = 0;
  heldTurns = 0;
  plainFire = 0;
  piercingFire = 0;

  constructor(start: FortStart, side: Side) {
    this.start = start;
    this.startSide = side;
    this.kind = start.kind;
    this.x = start.x;
    this.y = start.y;
    this.side = side;
  }
}

export function fortAt(forts: readonly Fort[], x: number, y: number): Fort | null {
  for (const fort of forts) if (fort.x === x && fort.y === y && fort.hp > 0) return fort;
  return null;
}

export function shelterAt(forts: readonly Fort[], side: Side, x: number, y: number): Fort | null {
  const fort = fortAt(forts, x, y);
  return fort?.side === side && fort.readyIn <= 0 ? fort : null;
}

export function terrainRow({ terrain, width }: Ground, x: number, y: number): number {
  return terrain[y * width + x];
}

export function reachAt(
  ground: Ground,
  { kind }: Group,
  shelter: Fort | null,
  x: number,
  y: number,
): number {
  const { rangeBonus } = ground.catalogue.terrain[terrainRow(ground, x, y)];
  return kind.range + rangeBonus + (shelter ? shelter.kind.type.rangeBonus : 0);
}
