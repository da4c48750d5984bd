import { NOBODY } from "../players.ts";
import { NO_TILE, type Tile } from "./grid.ts";
import { EAST, type Ground, NORTH, SOUTH, WEST } from "./ground.ts";
import {
  COST_BEYOND_FENCE,
  chooseStep,
  FENCED,
  type Obstacles,
  ringAround,
  tilesBehind,
  UNREACHED,
  type Way,
} from "./steps.ts";

const UNKNOWN = -3;

/**
 * The cheapest ways to one goal, for every unit that goes there: Dijkstra's algorithm outwards
 * from the goal, with a bucket queue, run only as far as the tiles that are asked about.
 *
 * When the search runs dry, it starts again behind the obstacles that stopped it, so that walkers
 * come up to them and wait. If there are none, it starts from ever wider rings around the goal,
 * so that walkers make for the nearest tile that they can reach.
 */
export class FlowField implements Way {
  readonly #ground: Ground;
  /** The cost from each tile to the goal, plus that of the tile itself. */
  readonly #cost: Int32Array;
  /** While a tile waits, the next one in its bucket. */
  readonly #link: Int32Array;
  readonly #steps: Int32Array;
  readonly #buckets: Int32Array;
  #holder: Int8Array | null = null;
  #player = NOBODY;
  #goal = NO_TILE;
  #fence: Tile[] = [];
  #level = 0;
  #waiting = 0;
  #ring = 0;

  constructor(ground: Ground) {
    const tiles = ground.moveCost.length;
    this.#ground = ground;
    this.#cost = new Int32Array(tiles);
    this.#link = new Int32Array(tiles);
    this.#steps = new Int32Array(tiles);
    // A power of two, so that a mask finds a cost's bucket.
    this.#buckets = new Int32Array(1 << (32 - Math.clz32(ground.dearestStep + 1)));
  }

  /** Any tile of `area` counts as arriving. The obstacles must not change while the field is used. */
  aimAt(goal: Tile, area: readonly Tile[], obstacles: Obstacles | null): this {
    this.#cost.fill(UNREACHED);
    this.#steps.fill(UNKNOWN);
    this.#buckets.fill(NO_TILE);
    this.#holder = obstacles?.holder ?? null;
    this.#player = obstacles?.player ?? NOBODY;
    this.#goal = goal;
    this.#fence = [];
    this.#level = 0;
    this.#waiting = 0;
    this.#ring = 0;
    for (const tile of area) this.#seed(tile, 0);
    return this;
  }

  next(tile: Tile): number {
    const step = this.#steps[tile];
    return step === UNKNOWN ? this.#findStep(tile) : step;
  }

  /** The cost from a passable tile to where its way ends, plus that of the tile itself. */
  costFrom(tile: Tile): number {
    while (this.#cost[tile] === UNREACHED) {
      if (this.#waiting > 0) this.#spreadTo(tile);
      else this.#restart();
    }
    return this.#cost[tile];
  }

  #findStep(tile: Tile): number {
    this.costFrom(tile);
    this.#steps[tile] = chooseStep(this.#ground, this.#cost, this.#goal, tile);
    return this.#steps[tile];
  }

  #spreadTo(wanted: Tile): void {
    const cost = this.#cost;
    const link = this.#link;
    const buckets = this.#buckets;
    const { exits, grid } = this.#ground;
    while (this.#waiting > 0 && cost[wanted] === UNREACHED) {
      const level = ++this.#level;
      const bucket = level & (buckets.length - 1);
      for (let tile = buckets[bucket]; tile !== NO_TILE; tile = link[tile]) {
        this.#waiting--;
        const open = exits[tile];
        if (open & (1 << EAST)) this.#visit(tile + 1, level);
        if (open & (1 << SOUTH)) this.#visit(tile + grid.width, level);
        if (open & (1 << WEST)) this.#visit(tile - 1, level);
        if (open & (1 << NORTH)) this.#visit(tile - grid.width, level);
      }
      buckets[bucket] = NO_TILE;
    }
  }

  /** Costs belong to tiles, not to steps, so the first visit to a tile is also the cheapest. */
  #visit(tile: Tile, costBeyond: number): void {
    if (this.#cost[tile] !== UNREACHED) return;
    const holder = this.#holder === null ? NOBODY : this.#holder[tile];
    if (holder !== NOBODY && holder !== this.#player) {
      this.#cost[tile] = FENCED;
      this.#fence.push(tile);
      return;
    }
    const cost = costBeyond + this.#ground.moveCost[tile];
    const bucket = cost & (this.#buckets.length - 1);
    this.#cost[tile] = cost;
    this.#link[tile] = this.#buckets[bucket];
    this.#buckets[bucket] = tile;
    this.#waiting++;
  }

  #seed(tile: Tile, costBeyond: number): void {
    if (this.#ground.moveCost[tile] > 0) this.#visit(tile, costBeyond);
  }

  #restart(): void {
    const fence = this.#fence;
    this.#level = 0;
    this.#fence = [];
    if (fence.length === 0) {
      for (const tile of ringAround(this.#ground.grid, this.#goal, ++this.#ring))
        this.#seed(tile, 0);
    }
    for (const tile of tilesBehind(this.#ground, fence)) this.#seed(tile, COST_BEYOND_FENCE);
  }
}
