import { greater } from "../branchless.ts";
import { resized } from "../typed-arrays.ts";
import { NO_TILE, type Tile } from "./grid.ts";
import { EAST, type Ground, NORTH } from "./ground.ts";
import { LANDMARKS, measureLandmarks } from "./landmarks.ts";
import {
  COST_BEYOND_FENCE,
  chooseStep,
  isObstacle,
  type Obstacles,
  ringAround,
  tilesBehind,
  UNREACHED,
} from "./steps.ts";

export interface Route {
  /** From the start to where the way ends. */
  readonly tiles: readonly Tile[];
  /** `ARRIVED` or `BLOCKED`. */
  readonly end: number;
}

const NONE = -1;

/**
 * The way that a flow field would give one walker, for a fraction of its work on a large map: A*
 * from the goal towards the walker. It settles every tile of every cheapest way, and not just one,
 * so that `chooseStep` has the same choice.
 */
export class RouteSearch {
  readonly #ground: Ground;
  readonly #cost: Int32Array;
  readonly #isSettled: Uint8Array;
  /** The queue: a chain of entries for each estimate, modulo the number of buckets. */
  readonly #buckets: Int32Array;
  /** Every tile that was queued, which is also all that must be cleared. */
  #entries = new Int32Array(1024);
  #links = new Int32Array(1024);
  #count = 0;
  #waiting = 0;
  /** Measured once the searches have done as much work as that takes. */
  #landmarks: Int32Array | null = null;
  #work = 0;
  #start = NO_TILE;

  constructor(ground: Ground) {
    const tiles = ground.moveCost.length;
    this.#ground = ground;
    this.#cost = new Int32Array(tiles);
    this.#isSettled = new Uint8Array(tiles);
    // A step raises an estimate by its own cost at most, and by as much again for leading away.
    this.#buckets = new Int32Array(1 << (32 - Math.clz32(2 * ground.dearestStep + 1)));
  }

  find(start: Tile, goal: Tile, obstacles: Obstacles | null): Route {
    const ground = this.#ground;
    this.#prepare(start);
    const met: Tile[] = [];
    let fence = this.#spread([goal], 0, obstacles);
    for (let ring = 0; !this.#isSettled[start]; ) {
      for (const tile of fence) met.push(tile);
      fence =
        fence.length > 0
          ? this.#spread(tilesBehind(ground, fence), COST_BEYOND_FENCE, obstacles)
          : this.#spread(ringAround(ground.grid, goal, ++ring), 0, obstacles);
    }
    for (const tile of [...met, ...fence]) this.#cost[tile] = UNREACHED;
    const tiles: Tile[] = [];
    let next = start;
    for (; next >= 0; next = chooseStep(ground, this.#cost, goal, next)) tiles.push(next);
    return { tiles, end: next };
  }

  #prepare(start: Tile): void {
    for (let entry = 0; entry < this.#count; entry++) {
      this.#cost[this.#entries[entry]] = UNREACHED;
      this.#isSettled[this.#entries[entry]] = 0;
    }
    this.#work += this.#count;
    this.#count = 0;
    this.#start = start;
    if (this.#work > LANDMARKS * this.#cost.length)
      this.#landmarks ??= measureLandmarks(this.#ground);
  }

  /** Searches until the start is settled, with all its equals, or nothing is left. Returns the obstacles met. */
  #spread(tiles: readonly Tile[], costBeyond: number, obstacles: Obstacles | null): Tile[] {
    const { moveCost, exits, strides } = this.#ground;
    const [cost, isSettled, buckets] = [this.#cost, this.#isSettled, this.#buckets];
    // Their estimates may lie far apart, so each joins the queue when the search has come up to it.
    const seeds = tiles
      .filter((tile) => moveCost[tile] > 0 && !isSettled[tile])
      .map((tile) => ({ tile, estimate: costBeyond + moveCost[tile] + this.#bound(tile) }))
      .sort((a, b) => b.estimate - a.estimate);
    const fence: Tile[] = [];
    buckets.fill(NONE);
    this.#waiting = 0;
    for (
      let level = 0;
      !isSettled[this.#start] && (this.#waiting > 0 || seeds.length > 0);
      level++
    ) {
      if (this.#waiting === 0) level = seeds[seeds.length - 1].estimate;
      for (let seed = seeds.at(-1); seed?.estimate === level; seed = seeds.at(-1)) {
        this.#offer(seed.tile, costBeyond + moveCost[seed.tile]);
        seeds.pop();
      }
      const bucket = level & (buckets.length - 1);
      for (let entry = buckets[bucket]; entry !== NONE; entry = buckets[bucket]) {
        const tile = this.#entries[entry];
        buckets[bucket] = this.#links[entry];
        this.#waiting--;
        if (isSettled[tile]) continue;
        isSettled[tile] = 1;
        if (obstacles && isObstacle(obstacles, tile)) {
          fence.push(tile);
          continue;
        }
        for (let direction = EAST; direction <= NORTH; direction++) {
          const next = tile + strides[direction];
          if (exits[tile] & (1 << direction)) this.#offer(next, cost[tile] + moveCost[next]);
        }
      }
    }
    return fence;
  }

  #offer(tile: Tile, cost: number): void {
    const known = this.#cost[tile];
    if (known !== UNREACHED && (known <= cost || this.#isSettled[tile])) return;
    if (this.#count === this.#entries.length) {
      this.#entries = resized(this.#entries, 2 * this.#count);
      this.#links = resized(this.#links, 2 * this.#count);
    }
    const bucket = (cost + this.#bound(tile)) & (this.#buckets.length - 1);
    this.#cost[tile] = cost;
    this.#entries[this.#count] = tile;
    this.#links[this.#count] = this.#buckets[bucket];
    this.#buckets[bucket] = this.#count++;
    this.#waiting++;
  }

  /** The tiles after this one, up to and including the start, cost no less. */
  #bound(tile: Tile): number {
    const { moveCost, grid } = this.#ground;
    const start = this.#start;
    const down = ((tile / grid.width) | 0) - ((start / grid.width) | 0);
    const steps = Math.abs(down) + Math.abs(tile - start - down * grid.width);
    const landmarks = this.#landmarks;
    if (!landmarks) return steps;
    // A way back pays for the tile instead of the start.
    const turnedRound = moveCost[start] - moveCost[tile];
    let bound = steps;
    for (let landmark = 0; landmark < LANDMARKS; landmark++) {
      const gap = landmarks[start * LANDMARKS + landmark] - landmarks[tile * LANDMARKS + landmark];
      bound = greater(bound, greater(gap, turnedRound - gap));
    }
    return bound;
  }
}
