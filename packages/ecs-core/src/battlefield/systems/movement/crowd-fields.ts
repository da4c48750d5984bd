import { cellOf, type Tile } from "../../../grid/grid.ts";
import type { Ground } from "../../../grid/ground.ts";
import { Islands } from "../../../grid/islands.ts";
import type { Obstacles, Way } from "../../../grid/steps.ts";
import type { Kernel } from "../../kernel/kernel.ts";

/** How many fields the kernel makes at once, with costs of 16 bits and of 32. */
const SHORT_LANES = 8;
const LONG_LANES = 4;
const LONG_LOW_BITS = 0xf_ffff;

/** Flow fields over the whole of one ground, which the kernel makes several at a time. */
export class CrowdFields implements Way {
  readonly #ground: Ground;
  readonly #islands: Islands;
  /** For each tile and lane: a direction, `ARRIVED` or `BLOCKED`. */
  readonly #steps: Int8Array;
  /** It falls for good once the costs have outgrown 16 bits. */
  #lanes = SHORT_LANES;
  #lane = 0;
  #goals: readonly Tile[] = [];
  #obstacles: Obstacles | null = null;
  #isMeasured = false;

  constructor(ground: Ground) {
    this.#ground = ground;
    this.#islands = new Islands(ground);
    this.#steps = new Int8Array(SHORT_LANES * ground.moveCost.length);
  }

  /**
   * Turns to the field of the first goal, and makes those of the next along with it. They hold for as
   * long as `obstacles` is the same object. Says no where the kernel gives up, as in a maze.
   */
  aimAt(kernel: Kernel, goals: readonly Tile[], obstacles: Obstacles): boolean {
    if (obstacles !== this.#obstacles || !this.#goals.includes(goals[0])) {
      this.#obstacles = obstacles;
      this.#isMeasured = this.#measure(kernel, goals, obstacles);
    }
    this.#lane = this.#goals.indexOf(goals[0]);
    return this.#isMeasured;
  }

  next(tile: Tile): number {
    const step = this.#steps[tile * this.#lanes + this.#lane];
    return step < 0 ? step : tile + this.#ground.strides[step];
  }

  #measure(kernel: Kernel, goals: readonly Tile[], obstacles: Obstacles): boolean {
    const { grid, moveCost, dearestStep } = this.#ground;
    const isShort = this.#lanes === SHORT_LANES;
    // Enough for a way around half of the map's edge, at two points a tile.
    const shortLowBits = -1 >>> Math.clz32(2 * (grid.width + grid.height));
    const lowBits = isShort ? shortLowBits : LONG_LOW_BITS;
    this.#goals = goals.slice(0, this.#lanes);
    kernel.clearFields(this.#ground, obstacles, isShort, lowBits);
    for (const [lane, goal] of this.#goals.entries()) {
      [kernel.rings.x[lane], kernel.rings.y[lane]] = cellOf(grid, goal);
      for (const tile of this.#islands.endsOfWaysTo(goal)) kernel.seedField(isShort, lane, tile);
    }
    if (!kernel.spreadFields(isShort)) return false;
    if (kernel.chooseSteps(isShort, lowBits, dearestStep)) {
      this.#steps.set(kernel.steps.subarray(0, this.#lanes * moveCost.length));
      return true;
    }
    this.#lanes = LONG_LANES;
    return isShort && this.#measure(kernel, goals, obstacles);
  }
}
