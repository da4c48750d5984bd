import type { Tile } from "../../../grid/grid.ts";
import type { Ground } from "../../../grid/ground.ts";
import { type Route, RouteSearch } from "../../../grid/route-search.ts";
import { isObstacle, type Obstacles, type Way } from "../../../grid/steps.ts";

/** A party that has had to leave its bare route looks for a new one once in so many turns. */
const RETRY_TURNS = 8;

/** A route, which walkers follow from wherever on it they stand. */
class RouteWay implements Way {
  readonly #route: Route;
  /** Where the latest step led, which is where the next is usually asked from. */
  #at = 0;

  constructor(route: Route) {
    this.#route = route;
  }

  next(tile: Tile): number {
    const { tiles, end } = this.#route;
    if (tiles[this.#at] !== tile) this.#at = tiles.indexOf(tile);
    return this.#at + 1 < tiles.length ? tiles[++this.#at] : end;
  }

  includes(tile: Tile): boolean {
    return this.#route.tiles.includes(tile);
  }

  isClearFrom(start: Tile, obstacles: Obstacles): boolean {
    const { tiles } = this.#route;
    for (let at = tiles.indexOf(start); at < tiles.length; at++) {
      if (isObstacle(obstacles, tiles[at])) return false;
    }
    return true;
  }
}

/**
 * The routes of small parties on a large map, over bare terrain. Obstacles elsewhere only make other
 * ways dearer, so a route is the way for as long as it is clear. One that is not used for a turn is forgotten.
 */
export class KeptRoutes {
  readonly #search: RouteSearch;
  #turn = -1;
  /** By goal. An empty set stands for a party that is off its route. */
  #used = new Map<Tile, Set<RouteWay>>();
  #earlier = new Map<Tile, Set<RouteWay>>();

  constructor(ground: Ground) {
    this.#search = new RouteSearch(ground);
  }

  find(turn: number, start: Tile, goal: Tile, obstacles: Obstacles): Way {
    if (turn !== this.#turn)
      [this.#turn, this.#earlier, this.#used] = [turn, this.#used, new Map()];
    const used = this.#used.get(goal) ?? new Set();
    const earlier = this.#earlier.get(goal);
    this.#used.set(goal, used);
    const isDue = !earlier || earlier.size > 0 || (turn + goal) % RETRY_TURNS === 0;
    const bare =
      [...used, ...(earlier ?? [])].find((way) => way.includes(start)) ??
      (isDue ? new RouteWay(this.#search.find(start, goal, null)) : null);
    if (bare) used.add(bare);
    return bare?.isClearFrom(start, obstacles)
      ? bare
      : new RouteWay(this.#search.find(start, goal, obstacles));
  }
}
