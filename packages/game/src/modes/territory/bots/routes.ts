// Walking costs over bare terrain. Each search keeps to a window, so none grows with the map.
import type { Battlefield, Tile } from "@salient/ecs-core";
import type { UnitKind } from "./catalogue.ts";
import { clamp, gap, type Point } from "./maths.ts";
import { perTerrain } from "./per-terrain.ts";

export interface Place extends Point {
  readonly tile: Tile;
}

/** On a map no larger than this, every cost is exact. */
const WINDOW = 64;
/** What a step is taken to cost beyond the window. */
const FAR_STEP = 1.25;
const MOST_KEPT = 2048;
const UNREACHED = 0;
const CLOSED = -1;
/** A power of two above the dearest step. */
const BUCKETS = 256;

// Working memory of a search.
const buckets = new Int32Array(BUCKETS);
const links = new Int32Array((WINDOW + 2) * (WINDOW + 2));
const stepCosts = new Uint8Array(links.length);

/** What it costs one kind of unit to walk between one place and any other. */
export class Route {
  readonly #origin: Point;
  readonly #left: number;
  readonly #top: number;
  readonly #width: number;
  readonly #height: number;
  /** One more than the cost, in rows with a spare tile at each end. */
  readonly #costs: Int32Array;
  /** Whether the walk can leave the window, and so may come back anywhere. */
  #isOpen = false;

  constructor(world: Battlefield, kind: UnitKind, origin: Point) {
    const { width, height } = world.grid;
    this.#origin = origin;
    this.#width = Math.min(WINDOW, width);
    this.#height = Math.min(WINDOW, height);
    this.#left = clamp(origin.x - WINDOW / 2, 0, width - this.#width);
    this.#top = clamp(origin.y - WINDOW / 2, 0, height - this.#height);
    this.#costs = new Int32Array((this.#width + 2) * (this.#height + 2));
    this.#search(world, kind);
  }

  /** `Infinity` where there is no way. */
  costAt(x: number, y: number): number {
    const across = x - this.#left;
    const down = y - this.#top;
    const isInside = across >= 0 && down >= 0 && across < this.#width && down < this.#height;
    const cost = isInside ? this.#costs[(down + 1) * (this.#width + 2) + across + 1] : UNREACHED;
    if (cost > UNREACHED) return cost - 1;
    return this.#isOpen && cost === UNREACHED ? gap(this.#origin, { x, y }) * FAR_STEP : Infinity;
  }

  /** The least cost of any tile within `reach` of the target. */
  costToReach(target: Point, reach: number): number {
    const direct = this.costAt(target.x, target.y);
    if (direct < Infinity) return Math.max(0, direct - reach);
    let least = Infinity;
    for (let down = -reach; down <= reach; down++) {
      const span = reach - Math.abs(down);
      for (let across = -span; across <= span; across++) {
        least = Math.min(least, this.costAt(target.x + across, target.y + down));
      }
    }
    return least;
  }

  /** Dijkstra's algorithm with a bucket queue. Costs belong to tiles, so the first visit is the cheapest. */
  #search(world: Battlefield, { moveCost }: UnitKind): void {
    const costs = this.#costs;
    const stride = this.#width + 2;
    const steps = stepCosts.fill(0, 0, costs.length);
    const terrain = world.components.Terrain.kind;
    for (let down = 0; down < this.#height; down++) {
      const first = (this.#top + down) * world.grid.width + this.#left;
      for (let across = 0, at = (down + 1) * stride + 1; across < this.#width; across++, at++) {
        steps[at] = moveCost[terrain[first + across]];
        if (steps[at] === 0) costs[at] = CLOSED;
      }
    }
    const start = (this.#origin.y - this.#top + 1) * stride + this.#origin.x - this.#left + 1;
    buckets.fill(0);
    buckets[1] = start;
    links[start] = 0;
    costs[start] = 1;
    for (let level = 1, waiting = 1; waiting > 0; level++) {
      for (let at = buckets[level % BUCKETS]; at > 0; at = links[at]) {
        waiting--;
        for (let side = 0; side < 4; side++) {
          const next = side < 2 ? at + 2 * side - 1 : at + (2 * side - 5) * stride;
          if (steps[next] === 0 || costs[next] !== UNREACHED) continue;
          const cost = level + steps[next];
          costs[next] = cost;
          links[next] = buckets[cost % BUCKETS];
          buckets[cost % BUCKETS] = next;
          waiting++;
        }
      }
      buckets[level % BUCKETS] = 0;
    }
    this.#isOpen = this.#touchesInnerEdge(world);
  }

  #touchesInnerEdge({ grid }: Battlefield): boolean {
    const [right, bottom] = [this.#left + this.#width - 1, this.#top + this.#height - 1];
    const isReached = (x: number, y: number): boolean => this.costAt(x, y) < Infinity;
    for (let x = this.#left; x <= right; x++) {
      if (this.#top > 0 && isReached(x, this.#top)) return true;
      if (bottom < grid.height - 1 && isReached(x, bottom)) return true;
    }
    for (let y = this.#top; y <= bottom; y++) {
      if (this.#left > 0 && isReached(this.#left, y)) return true;
      if (right < grid.width - 1 && isReached(right, y)) return true;
    }
    return false;
  }
}

const keptRoutes = perTerrain(() => new Map<number, Route>());

export function routeFrom(world: Battlefield, kind: UnitKind, origin: Place): Route {
  const routes = keptRoutes(world);
  if (routes.size >= MOST_KEPT) routes.clear();
  const key = kind.gait * world.grid.width * world.grid.height + origin.tile;
  let route = routes.get(key);
  if (!route) {
    route = new Route(world, kind, origin);
    routes.set(key, route);
  }
  return route;
}

export function placeOf({ grid }: Battlefield, tile: Tile): Place {
  const x = tile % grid.width;
  return { tile, x, y: (tile - x) / grid.width };
}

/** The tile nearest to a point of the map. */
export function placeAt(world: Battlefield, { x, y }: Point): Place {
  return placeOf(world, Math.round(y) * world.grid.width + Math.round(x));
}
