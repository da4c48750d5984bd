import { cellOf, type Tile } from "../../../grid/grid.ts";
import type { Ground } from "../../../grid/ground.ts";
import { Islands } from "../../../grid/islands.ts";
import type { Obstacles } from "../../../grid/steps.ts";
import type { Kernel } from "../../kernel/kernel.ts";
import { ROWS_PER_BATCH } from "../../kernel/layout.ts";
import type { Marches, Rows } from "./marches.ts";

/** How many fields the kernel makes at once, with costs of 16 bits and of 32. */
const SHORT_LANES = 8;
const LONG_LANES = 4;
const LONG_LOW_BITS = 0xf_ffff;

export interface Crowd extends Rows {
  readonly goal: Tile;
}

/** Flow fields over the whole of one ground, which the kernel makes several at a time. */
export class CrowdFields {
  readonly #ground: Ground;
  readonly #islands: Islands;
  /** It falls for good once the costs have outgrown 16 bits. */
  #lanes = SHORT_LANES;

  constructor(ground: Ground) {
    this.#ground = ground;
    this.#islands = new Islands(ground);
  }

  /** Fills in the crowds' paths. Returns the crowds on which the kernel gives up, as it does in a maze. */
  plan(kernel: Kernel, crowds: readonly Crowd[], obstacles: Obstacles, marches: Marches): Crowd[] {
    const left: Crowd[] = [];
    for (let at = 0; at < crowds.length; at += this.#lanes) {
      const isMeasured = this.#measure(kernel, crowds.slice(at), obstacles);
      for (const [lane, crowd] of crowds.slice(at, at + this.#lanes).entries()) {
        if (isMeasured) this.#trace(kernel, lane, crowd, marches);
        else left.push(crowd);
      }
    }
    return left;
  }

  /** Makes the fields of as many of the crowds as there are lanes. */
  #measure(kernel: Kernel, crowds: readonly Crowd[], obstacles: Obstacles): boolean {
    const { grid, dearestStep } = this.#ground;
    const isShort = this.#lanes === SHORT_LANES;
    // Enough for a way around half of the map's edge, at two points a tile.
    const shortLowBits = -1 >>> Math.clz32(2 * (grid.width + grid.height));
    const lowBits = isShort ? shortLowBits : LONG_LOW_BITS;
    kernel.clearFields(this.#ground, obstacles, isShort, lowBits);
    for (const [lane, { goal }] of crowds.slice(0, this.#lanes).entries()) {
      [kernel.rings.x[lane], kernel.rings.y[lane]] = cellOf(grid, goal);
      for (const tile of this.#islands.endsOfWaysTo(goal)) kernel.seedField(isShort, lane, tile);
    }
    if (!kernel.spreadFields(isShort)) return false;
    if (kernel.chooseSteps(isShort, lowBits, dearestStep)) return true;
    this.#lanes = LONG_LANES;
    return isShort && this.#measure(kernel, crowds, obstacles);
  }

  #trace(kernel: Kernel, lane: number, crowd: Rows, marches: Marches): void {
    const { batch, paths } = kernel;
    const end = crowd.first + crowd.size;
    for (let first = crowd.first, traced = 0; first < end; first += traced) {
      const walkers = Math.min(ROWS_PER_BATCH, end - first);
      batch.tiles.set(marches.stop.subarray(first, first + walkers));
      paths.points.set(marches.points.subarray(first, first + walkers));
      const offset = marches.tileCount;
      traced = kernel.tracePaths(walkers, this.#lanes, lane, offset);
      const tiles = paths.starts[traced - 1] + paths.steps[traced - 1] + 1 - offset;
      marches.reserve(tiles);
      marches.tileCount += tiles;
      marches.tiles.set(paths.tiles.subarray(0, tiles), offset);
      marches.spent.set(paths.costs.subarray(0, tiles), offset);
      marches.path.set(paths.starts.subarray(0, traced), first);
      marches.pathSteps.set(paths.steps.subarray(0, traced), first);
      marches.ending.set(paths.endings.subarray(0, traced), first);
    }
  }
}
