import type { Tile } from "../grid/grid.ts";
import type { NOBODY } from "../players.ts";

interface AboutUnit {
  /** The unit's stable id. */
  readonly unit: number;
  readonly unitType: number;
  readonly owner: number;
}

interface AboutBuilding {
  readonly at: Tile;
  readonly buildingType: number;
  readonly owner: number;
}

interface Shots {
  readonly from: Tile;
  readonly owner: number;
  readonly unitType: number;
}

interface Harm {
  /** All that was aimed here, before defence. Where classes share a tile, the mean over its units. */
  readonly incoming: number;
  /** The hit points that were really lost: after defence, and without overkill. */
  readonly lost: number;
}

export type BuildingLoss = "destroyed" | "struck" | "captured" | "abandoned";

/** What happened in a turn, in the order in which it happened. */
export type BattleEvent =
  | ({ readonly type: "built"; readonly price?: number } & AboutBuilding)
  /** A site becomes a building as the next turn begins. */
  | ({ readonly type: "completed" } & AboutBuilding)
  | { readonly type: "air-strike"; readonly owner: number; readonly at: Tile }
  /** `path` starts on the tile that the unit left. */
  | ({ readonly type: "moved"; readonly path: readonly Tile[] } & AboutUnit)
  | ({ readonly type: "build-failed"; readonly reason: string } & AboutBuilding)
  /** In a brief account of a crowded turn, it stands for every `fired` and `stack-hit`. */
  | { readonly type: "barrage"; readonly owner: typeof NOBODY }
  /** A stack of `count` units, from which each target receives `share`, on average. */
  | ({
      readonly type: "fired";
      readonly count: number;
      readonly targets: readonly Tile[];
      readonly share: number;
      /** What each target receives, where traits make that differ. */
      readonly shares?: readonly number[];
    } & Shots)
  /** One for each unit that fires on a building. */
  | ({ readonly type: "besieged"; readonly at: Tile; readonly damage: number } & Shots)
  | ({ readonly type: "stack-hit"; readonly at: Tile; readonly owner: number } & Harm)
  | ({ readonly type: "building-hit" } & AboutBuilding & Harm)
  | ({ readonly type: "died"; readonly at: Tile } & AboutUnit)
  | ({ readonly type: "building-lost"; readonly cause: BuildingLoss } & AboutBuilding)
  | ({ readonly type: "captured"; readonly formerOwner: number } & AboutBuilding)
  | ({ readonly type: "recruited"; readonly at: Tile } & AboutUnit)
  | { readonly type: "income"; readonly owner: number; readonly gold: number }
  /** Under fog, for `concealEvents`: the units that a team saw in the combat, by id, and their tiles. */
  | {
      readonly type: "sighted";
      readonly owner: number;
      readonly units: readonly number[];
      readonly tiles: readonly Tile[];
    }
  | { readonly type: "upkeep"; readonly owner: number; readonly gold: number }
  | { readonly type: "eliminated"; readonly owner: number };
