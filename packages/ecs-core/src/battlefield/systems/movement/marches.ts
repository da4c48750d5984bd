import type { Tile } from "../../../grid/grid.ts";
import { ARRIVED, BLOCKED, type Way } from "../../../grid/steps.ts";
import { resized } from "../../../typed-arrays.ts";
import { perWorld } from "../../../world/per-world.ts";
import type { Battlefield } from "../../battlefield.ts";

/** Why a path goes no further this turn. */
export const Ending = { outOfPoints: 0, arrived: ARRIVED, blocked: BLOCKED } as const;

/** The `reach` of a walker who does not halt to fire. */
export const NO_HALT = -1;

/** The tiles in a path, for the first guess at how much room the paths need. */
const USUAL_PATH = 4;

/** Some marches, which are rows in a run. */
export interface Rows {
  readonly first: number;
  readonly size: number;
}

/** One turn's walks, a row for each walker. They are columns, and reused, so that a turn allocates nothing. */
export class Marches {
  count = 0;
  /** A player's marches run from `first[player]` up to `first[player + 1]`. */
  readonly first: Int32Array;

  unit = new Int32Array(0);
  points = new Int32Array(0);
  /** How far an advancing unit fires, before the bonuses of a tile, or `NO_HALT`. */
  reach = new Int16Array(0);
  /** Where it stands, and after the traffic is resolved, where it ends the turn. */
  stop = new Int32Array(0);
  /** Where its path starts in `tiles`: the unit's own tile, and then every step that it can pay for. */
  path = new Int32Array(0);
  pathSteps = new Int32Array(0);
  ending = new Int8Array(0);
  /** The step on which an advancing unit first has a target, or 0. */
  contact = new Int32Array(0);
  /** `path`, or where a longer way starts that leads to a tile with room. That is written only for events. */
  route = new Int32Array(0);
  /** How many steps of `route` it takes. */
  steps = new Int32Array(0);
  /** 1 if it keeps the points that it does not spend. */
  isSaving = new Uint8Array(0);
  /** The march that stopped on the same tile just before this one, or -1. */
  previousArrival = new Int32Array(0);

  /** All the paths and routes, end to end. */
  tiles = new Int32Array(0);
  /** What it costs to get to each of those from the start of its path. */
  spent = new Int32Array(0);
  tileCount = 0;

  constructor(players: number) {
    this.first = new Int32Array(players + 1);
  }

  /** Empties it, and makes room for so many walkers. */
  clear(walkers: number): void {
    this.count = 0;
    this.tileCount = 0;
    if (walkers <= this.unit.length) return;
    const rows = Math.ceil(walkers * 1.25);
    this.unit = new Int32Array(rows);
    this.points = new Int32Array(rows);
    this.reach = new Int16Array(rows);
    this.stop = new Int32Array(rows);
    this.path = new Int32Array(rows);
    this.pathSteps = new Int32Array(rows);
    this.ending = new Int8Array(rows);
    this.contact = new Int32Array(rows);
    this.route = new Int32Array(rows);
    this.steps = new Int32Array(rows);
    this.isSaving = new Uint8Array(rows);
    this.previousArrival = new Int32Array(rows);
    this.reserve(USUAL_PATH * rows);
  }

  /** Makes room for so many more tiles. It may replace `tiles` and `spent`. */
  reserve(count: number): void {
    const needed = this.tileCount + count;
    if (needed <= this.tiles.length) return;
    const length = Math.max(needed, 2 * this.tiles.length);
    this.tiles = resized(this.tiles, length);
    this.spent = resized(this.spent, length);
  }

  /** It may replace `tiles` and `spent`. */
  append(tile: Tile, spent: number): void {
    this.reserve(1);
    this.tiles[this.tileCount] = tile;
    this.spent[this.tileCount++] = spent;
  }

  /** Fills in a march's path: as much of the way as its points pay for. */
  follow(march: number, way: Way, moveCost: Uint8Array): void {
    const points = this.points[march];
    const path = this.tileCount;
    this.append(this.stop[march], 0);
    let next = way.next(this.stop[march]);
    for (let spent = 0; next >= 0 && spent + moveCost[next] <= points; next = way.next(next)) {
      spent += moveCost[next];
      this.append(next, spent);
    }
    this.path[march] = path;
    this.pathSteps[march] = this.tileCount - path - 1;
    this.ending[march] = Math.min(next, Ending.outOfPoints);
  }
}

export const marchesOf = perWorld((world: Battlefield) => new Marches(world.players));
