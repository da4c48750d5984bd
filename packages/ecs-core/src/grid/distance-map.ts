import { lesser } from "../branchless.ts";
import { distance, type Grid, type Tile } from "./grid.ts";

/** Further than any unit reaches. */
const FAR = 255;
/** What it costs to measure a tile of the map, in tiles tried one by one. */
const TRIES_PER_TILE = 2;

/** The narrowest map that a `Spreader` takes. */
const VECTOR = 16;

/** Does the work of this file's distance transform, with vectors. */
interface Spreader {
  spreadDistances(distances: Uint8Array): void;
}

/** How far the nearest of some tiles is, on a square grid. */
export class DistanceMap {
  readonly #grid: Grid;
  readonly #distances: Uint8Array;
  /** The first `#count` are in use. */
  readonly #tiles: Tile[] = [];
  #count = 0;
  #isMeasured = false;

  constructor(grid: Grid) {
    this.#grid = grid;
    this.#distances = new Uint8Array(grid.width * grid.height);
  }

  clear(): void {
    this.#count = 0;
    this.#isMeasured = false;
  }

  add(tile: Tile): void {
    this.#tiles[this.#count++] = tile;
  }

  /** Measures the whole map, if that is cheaper than trying every tile for so many askers. */
  prepareFor(askers: number, spreader?: Spreader | null): void {
    const distances = this.#distances;
    this.#isMeasured = askers * this.#count >= TRIES_PER_TILE * distances.length;
    if (!this.#isMeasured) return;
    distances.fill(FAR);
    for (let at = 0; at < this.#count; at++) distances[this.#tiles[at]] = 0;
    if (spreader && this.#grid.width >= VECTOR) spreader.spreadDistances(distances);
    else spreadDistances(distances, this.#grid.width);
  }

  distanceFrom(from: Tile): number {
    return this.#isMeasured ? this.#distances[from] : this.#tryEach(from);
  }

  #tryEach(from: Tile): number {
    let nearest = FAR;
    for (let at = 0; at < this.#count; at++) {
      nearest = Math.min(nearest, distance(this.#grid, from, this.#tiles[at]));
    }
    return nearest;
  }
}

/** A distance transform: one sweep brings distances from above and the left, and another from the rest. */
function spreadDistances(distances: Uint8Array, width: number): void {
  const last = distances.length - 1;
  for (let row = 0; row <= last; row += width) sweepRow(distances, row, 1, width, row === 0);
  for (let row = last; row >= 0; row -= width) sweepRow(distances, row, -1, width, row === last);
}

function sweepRow(
  distances: Uint8Array,
  first: Tile,
  step: 1 | -1,
  width: number,
  isFirstRow: boolean,
): void {
  // A tile of the first row stands in for the one behind it, and changes nothing.
  const behind = isFirstRow ? 0 : step * width;
  const end = first + step * width;
  let away = FAR;
  for (let tile = first; tile !== end; tile += step) {
    away = lesser(lesser(distances[tile], distances[tile - behind] + 1), away + 1);
    distances[tile] = away;
  }
}
