import { FlowField } from "../../../grid/flow-field.ts";
import { NO_TILE, type Tile, tilesWithin } from "../../../grid/grid.ts";
import type { Ground } from "../../../grid/ground.ts";
import { isObstacle, type Obstacles, type Way } from "../../../grid/steps.ts";
import { perWorld } from "../../../world/per-world.ts";
import type { Entity } from "../../../world/world.ts";
import type { Battlefield } from "../../battlefield.ts";
import { kernelOf } from "../../kernel/kernel.ts";
import { greatestRangeBonus } from "../../rules.ts";
import { reaches, standingRange } from "../../tiles.ts";
import { type Crowd, CrowdFields } from "./crowd-fields.ts";
import { KeptRoutes } from "./kept-routes.ts";
import { marchesOf, type Rows } from "./marches.ts";

const MAX_KEPT_FIELDS = 128;
const MAX_KEPT_TILES = 1 << 22;
/** A route for each start is cheaper than a field while there are so many tiles for each. */
export const TILES_PER_ROUTE = 8192;

/**
 * Finds the way for one convoy at a time: the units of one player that share a goal and a ground.
 * Each of its methods gives the same ways, so it is free to choose the cheapest.
 *
 * - A few stacks on a large map get a route each, which is kept until something blocks it.
 * - A crowd gets a field with the obstacles of the moment, from the kernel.
 * - Others try a field over bare terrain, which is kept from turn to turn. A walker whose way on
 *   it is clear has a cheapest path already. Once one walker's is not, the convoy gets a live field.
 */
export class Router {
  readonly ground: Ground;
  /** That of the ground, when the router was made. */
  readonly version: number;
  readonly #world: Battlefield;
  readonly #kept = new Map<Tile, { field: FlowField; usedInTurn: number }>();

  // Each is as large as the map, so it is made when it is first needed.
  #live: FlowField | undefined;
  #routes: KeptRoutes | undefined;
  #crowds: CrowdFields | undefined;
  /** `convoy` where the bare way from a tile is clear, and `-convoy` where it is not. */
  #verdicts: Int32Array | undefined;

  // The present convoy.
  #convoy = 0;
  #obstacles: Obstacles;
  #goal = NO_TILE;
  #bare: FlowField | null = null;
  #waysByStart: Map<Tile, Way> | null = null;
  /** What all its walkers follow, once that is known. */
  #way: Way | null = null;

  constructor(world: Battlefield, ground: Ground) {
    this.ground = ground;
    this.version = ground.version;
    this.#world = world;
    this.#obstacles = { holder: world.index.stacks.holder, player: 0 };
  }

  /** Fills in the paths of all the crowds, whose fields are made together. */
  planCrowds(obstacles: Obstacles, crowds: readonly Crowd[]): void {
    const kernel = kernelOf(this.#world);
    let left = crowds;
    if (kernel) {
      this.#crowds ??= new CrowdFields(this.ground);
      left = this.#crowds.plan(kernel, crowds, obstacles, marchesOf(this.#world));
    }
    for (const crowd of left) {
      this.#begin(obstacles, crowd.goal);
      this.plan(crowd);
    }
  }

  /** Fills in the paths of the present convoy. */
  plan({ first, size }: Rows): void {
    const marches = marchesOf(this.#world);
    for (let march = first; march < first + size; march++) {
      marches.follow(march, this.wayFrom(marches.stop[march]), this.ground.moveCost);
    }
  }

  /** Starts on a smaller convoy, which walks to `goal` from so many tiles. */
  walkTo(obstacles: Obstacles, goal: Tile, starts: number): void {
    this.#begin(obstacles, goal);
    if (starts * TILES_PER_ROUTE <= this.ground.moveCost.length) this.#waysByStart = new Map();
    else this.#bare = this.#bareField(goal);
  }

  /** Starts on the convoy that, with this unit's range, walks until it can fire on `target`. */
  closeIn(obstacles: Obstacles, unit: Entity, target: Tile): void {
    const world = this.#world;
    const radius = standingRange(world, unit) + greatestRangeBonus(world.rules);
    const area = tilesWithin(world.grid, target, radius).filter((tile) =>
      reaches(world, unit, tile, target),
    );
    this.#begin(obstacles, target);
    this.#aimLive(area);
  }

  /** The way that a walker of the convoy follows from this tile. */
  wayFrom(start: Tile): Way {
    if (this.#way) return this.#way;
    if (this.#waysByStart) return this.#routeFrom(start, this.#waysByStart);
    if (this.#bare && this.#isClear(this.#bare, start)) return this.#bare;
    return this.#aimLive([this.#goal]);
  }

  #begin(obstacles: Obstacles, goal: Tile): void {
    this.#convoy++;
    this.#obstacles = obstacles;
    this.#goal = goal;
    this.#bare = null;
    this.#waysByStart = null;
    this.#way = null;
  }

  #routeFrom(start: Tile, known: Map<Tile, Way>): Way {
    this.#routes ??= new KeptRoutes(this.ground);
    const way =
      known.get(start) ??
      this.#routes.find(this.#world.turnsPlayed, start, this.#goal, this.#obstacles);
    known.set(start, way);
    return way;
  }

  #aimLive(area: readonly Tile[]): Way {
    this.#live ??= new FlowField(this.ground);
    this.#way = this.#live.aimAt(this.#goal, area, this.#obstacles);
    return this.#way;
  }

  #isClear(field: FlowField, start: Tile): boolean {
    this.#verdicts ??= new Int32Array(this.ground.moveCost.length);
    const verdicts = this.#verdicts;
    const convoy = this.#convoy;
    let end = start;
    while (end >= 0 && Math.abs(verdicts[end]) !== convoy && !isObstacle(this.#obstacles, end)) {
      end = field.next(end);
    }
    const isClear = end < 0 || verdicts[end] === convoy;
    for (let tile = start; tile !== end; tile = field.next(tile)) {
      verdicts[tile] = isClear ? convoy : -convoy;
    }
    return isClear;
  }

  /** `null` if as many are kept as may be, and all are in use. */
  #bareField(goal: Tile): FlowField | null {
    const kept = this.#kept;
    const field = kept.get(goal)?.field ?? this.#spareField()?.aimAt(goal, [goal], null);
    if (!field) return null;
    // A map lists its keys in the order that they were set, so the first is the longest unused.
    kept.delete(goal);
    kept.set(goal, { field, usedInTurn: this.#world.turnsPlayed });
    return field;
  }

  #spareField(): FlowField | null {
    const kept = this.#kept;
    const [oldest] = kept;
    // A search goes back in time as well as forward.
    if (oldest && Math.abs(this.#world.turnsPlayed - oldest[1].usedInTurn) > 1) {
      kept.delete(oldest[0]);
      return oldest[1].field;
    }
    const tiles = this.ground.moveCost.length;
    const isFull = kept.size >= Math.min(MAX_KEPT_FIELDS, MAX_KEPT_TILES / tiles);
    return isFull ? null : new FlowField(this.ground);
  }
}

const routersOf = perWorld((_: Battlefield) => new Map<Ground, Router>());

export function routerOf(world: Battlefield, ground: Ground): Router {
  const routers = routersOf(world);
  const known = routers.get(ground);
  if (known?.version === ground.version) return known;
  const router = new Router(world, ground);
  routers.set(ground, router);
  return router;
}
