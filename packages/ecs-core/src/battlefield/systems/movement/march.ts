import type { Tile } from "../../../grid/grid.ts";
import type { Ground } from "../../../grid/ground.ts";
import type { Entity } from "../../../world/world.ts";

/** Why a path goes no further this turn. */
export type Ending = "out-of-points" | "arrived" | "blocked";

/** One unit's walk in one turn. */
export interface March {
  readonly unit: Entity;
  readonly ground: Ground;
  readonly points: number;
  /** The unit's own tile, and then every step that it can pay for. */
  readonly path: Tile[];
  ending: Ending;
  /** The step on which an advancing unit first has an enemy in reach, or 0. */
  contact: number;
  /** `path`, or `path` and a few more steps to a tile with room. */
  route: readonly Tile[];
  /** Where on `route` the unit ends the turn. */
  steps: number;
  /** Whether it keeps the points that it did not spend. */
  isSaving: boolean;
  /** The index of the march that stopped on the same tile just before this one, or -1. */
  previousArrival: number;
}
