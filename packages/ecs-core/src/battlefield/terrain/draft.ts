import type { Tile } from "../../grid/grid.ts";
import type { Random } from "../../world/random.ts";
import type { TerrainType } from "../rules.ts";
import type { Landscape } from "./landscape.ts";
import { twinsOf } from "./symmetry.ts";

/** A river runs from the middle of the map to its edge, between every two neighbouring homes. */
export interface River {
  readonly terrain: number;
  /** In tiles, as is `spacing`. */
  readonly width: number;
  /** The terrain of each crossing in turn, from the middle outwards. */
  readonly crossings: readonly number[];
  readonly spacing: number;
}

export interface MapPlan extends Landscape {
  readonly seed: number;
  readonly terrainTypes: readonly TerrainType[];
  /** How many neutral sites each player's share of the map should have. */
  readonly sitesPerPlayer: number;
  /** The radius of the open ground around each home. */
  readonly clearing: number;
  /** How far homes lie from the corners, as a share of the map's side. */
  readonly homeInset: number;
  readonly river?: River;
  /** The terrain of the roads that join the homes and the sites. */
  readonly road?: number;
}

export interface GeneratedMap {
  readonly terrain: Uint8Array;
  /** One for each player. */
  readonly homes: readonly Tile[];
  /** Each entry is one site in all its rotations. A small map may have fewer than were planned. */
  readonly sites: readonly (readonly Tile[])[];
}

/** A map in the making. */
export interface Draft {
  readonly plan: MapPlan;
  readonly random: Random;
  readonly terrain: Uint8Array;
}

export function paint({ plan, terrain }: Draft, tile: Tile, kind: number): void {
  for (const twin of twinsOf(plan.grid, plan.players, tile)) terrain[twin] = kind;
}

export function moveCostAt({ plan, terrain }: Draft, tile: Tile): number {
  return plan.terrainTypes[terrain[tile]].moveCost;
}
