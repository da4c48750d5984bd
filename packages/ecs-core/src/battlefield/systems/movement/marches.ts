import type { Tile } from "../../../grid/grid.ts";
import { resized } from "../../../typed-arrays.ts";
import { perWorld } from "../../../world/per-world.ts";
import type { Battlefield } from "../../battlefield.ts";

/** Why a path goes no further this turn. */
export const Ending = { outOfPoints: 0, arrived: 1, blocked: 2 } as const;

/** One turn's walks, a row for each walker. They are columns, and reused, so that a turn allocates nothing. */
export class Marches {
  count = 0;
  /** A player's marches run from `first[player]` up to `first[player + 1]`. */
  readonly first: Int32Array;

  unit = new Int32Array(0);
  points = new Int32Array(0);
  /** Where its path starts in `tiles`: the unit's own tile, and then every step that it can pay for. */
  path = new Int32Array(0);
  pathSteps = new Int32Array(0);
  ending = new Uint8Array(0);
  /** The step on which an advancing unit first has a target, or 0. */
  contact = new Int32Array(0);
  /** `path`, or where a longer way starts that leads to a tile with room. */
  route = new Int32Array(0);
  /** How many steps of `route` it takes. */
  steps = new Int32Array(0);
  /** 1 if it keeps the points that it does not spend. */
  isSaving = new Uint8Array(0);
  /** The march that stopped on the same tile just before this one, or -1. */
  previousArrival = new Int32Array(0);

  /** All the paths and routes, end to end. */
  tiles = new Int32Array(256);
  /** What it costs to get to each of those from the start of its path. */
  spent = new Int32Array(256);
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
    this.path = new Int32Array(rows);
    this.pathSteps = new Int32Array(rows);
    this.ending = new Uint8Array(rows);
    this.contact = new Int32Array(rows);
    this.route = new Int32Array(rows);
    this.steps = new Int32Array(rows);
    this.isSaving = new Uint8Array(rows);
    this.previousArrival = new Int32Array(rows);
  }

  /** It may replace `tiles` and `spent`. */
  append(tile: Tile, spent: number): void {
    if (this.tileCount === this.tiles.length) {
      this.tiles = resized(this.tiles, 2 * this.tileCount);
      this.spent = resized(this.spent, 2 * this.tileCount);
    }
    this.tiles[this.tileCount] = tile;
    this.spent[this.tileCount++] = spent;
  }

  /** Where the march ends this turn. */
  stopOf(march: number): Tile {
    return this.tiles[this.route[march] + this.steps[march]];
  }
}

export const marchesOf = perWorld((world: Battlefield) => new Marches(world.players));
