import { NOBODY } from "../players.ts";
import { cellOf, NO_TILE, type Tile, tileOf } from "./grid.ts";
import { EAST, type Ground, NORTH, SOUTH, WEST } from "./ground.ts";

/** What `next` answers on a tile where the way ends. */
export const ARRIVED = -1;
export const BLOCKED = -2;

const UNREACHED = 0;
const FENCED = -1;
const UNKNOWN = -3;

/** The tiles that one player must walk around: those that anybody else holds. */
export interface Obstacles {
  readonly holder: Int8Array;
  readonly player: number;
}

/**
 * The cheapest ways to one goal, for every unit that goes there: Dijkstra's algorithm outwards
 * from the goal, with a bucket queue, run only as far as the tiles that are asked about.
 *
 * When the search runs dry, it starts again behind the obstacles that stopped it, so that walkers
 * come up to them and wait. If there are none, it starts from ever wider rings around the goal,
 * so that walkers make for the nearest tile that they can reach.
 */
export class FlowField {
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
  #goalRow = 0;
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
    this.#goalRow = Math.floor(goal / this.#ground.grid.width);
    this.#fence = [];
    this.#level = 0;
    this.#waiting = 0;
    this.#ring = 0;
    for (const tile of area) this.#seed(tile, 0);
    return this;
  }

  /** Takes the costs that a search from the goal has found, up to where it would start on the rings. */
  resume(goal: Tile, costs: Int32Array, obstacles: Obstacles): void {
    this.aimAt(goal, [], obstacles);
    this.#cost.set(costs);
  }

  /** The tile to step to, `ARRIVED` or `BLOCKED`. The walker must be able to stand on `tile`. */
  next(tile: Tile): number {
    const step = this.#steps[tile];
    return step === UNKNOWN ? this.#findStep(tile) : step;
  }

  #findStep(tile: Tile): number {
    while (this.#cost[tile] === UNREACHED) {
      if (this.#waiting > 0) this.#spreadTo(tile);
      else this.#restart();
    }
    this.#steps[tile] = this.#chooseStep(tile);
    return this.#steps[tile];
  }

  /** A tile and the steps from it, which `next` must have taken already. */
  pathFrom(start: Tile, steps: number): Tile[] {
    // Pushing would reserve room for 17 tiles, and most paths have three.
    const path = new Array<Tile>(steps + 1);
    for (let step = 0, tile = start; step <= steps; step++, tile = this.#steps[tile])
      path[step] = tile;
    return path;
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
    if (tile !== NO_TILE && this.#ground.moveCost[tile] > 0) this.#visit(tile, costBeyond);
  }

  #restart(): void {
    const fence = this.#fence;
    this.#level = 0;
    this.#fence = [];
    if (fence.length === 0) this.#seedRing(++this.#ring);
    for (const tile of fence) {
      for (let direction = EAST; direction <= NORTH; direction++) {
        // A way that ends with a cost left over ends at an obstacle.
        this.#seed(this.#neighbour(tile, direction), 1);
      }
    }
  }

  #seedRing(radius: number): void {
    const { grid } = this.#ground;
    const [x, y] = cellOf(grid, this.#goal);
    for (let down = -radius; down <= radius; down++) {
      const across = radius - Math.abs(down);
      this.#seed(tileOf(grid, [x - across, y + down]), 0);
      this.#seed(tileOf(grid, [x + across, y + down]), 0);
    }
  }

  /** Among equally cheap steps it heads straight for the goal, a choice that is fair to every seat. */
  #chooseStep(tile: Tile): number {
    const left = this.#cost[tile] - this.#ground.moveCost[tile];
    if (left === 0) return ARRIVED;
    const { width } = this.#ground.grid;
    const down = this.#goalRow - ((tile / width) | 0);
    const across = this.#goal - tile - down * width;
    const lead = Math.abs(across) - Math.abs(down);
    const isHorizontal = lead > 0 || (lead === 0 && across === down);
    const ahead = isHorizontal ? (across > 0 ? EAST : WEST) : down > 0 ? SOUTH : NORTH;
    const turnsLeft = across * down * (isHorizontal ? -1 : 1) > 0;
    for (const turn of turnsLeft ? LEFT_FIRST : RIGHT_FIRST) {
      const next = this.#neighbour(tile, (ahead + turn) & 3);
      if (next !== NO_TILE && this.#cost[next] === left) return next;
    }
    return BLOCKED;
  }

  #neighbour(tile: Tile, direction: number): Tile {
    const { exits, strides } = this.#ground;
    return exits[tile] & (1 << direction) ? tile + strides[direction] : NO_TILE;
  }
}

/** Quarter turns clockwise from straight ahead. */
const RIGHT_FIRST = [0, 1, 3, 2];
const LEFT_FIRST = [0, 3, 1, 2];
