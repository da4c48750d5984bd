import { FlowField, type Obstacles } from "../../../grid/flow-field.ts";
import { NO_TILE, type Tile, tilesWithin } from "../../../grid/grid.ts";
import type { Ground } from "../../../grid/ground.ts";
import { NOBODY } from "../../../players.ts";
import { perWorld } from "../../../world/per-world.ts";
import type { Entity } from "../../../world/world.ts";
import type { Battlefield } from "../../battlefield.ts";
import { kernelOf } from "../../kernel/kernel.ts";
import { greatestRangeBonus } from "../../rules.ts";
import { reaches, standingRange } from "../../tiles.ts";

const MAX_KEPT_FIELDS = 128;
const MAX_KEPT_TILES = 1 << 20;
/** Planning one walker's march costs about as much as the kernel's search of this many tiles. */
const TILES_PER_WALKER = 64;

/**
 * Finds the way for one convoy at a time: the units of one player that share a goal and a ground.
 *
 * Terrain seldom changes, so a field over bare terrain is kept from turn to turn. A walker whose
 * way on it is clear has a cheapest path already. Once one walker's is not, the convoy gets a live
 * field, with the obstacles of the moment. The two agree on every clear way, so what was kept
 * never changes a path. A crowd gets its live field at once, from the kernel.
 */
class Router {
  readonly #world: Battlefield;
  readonly #ground: Ground;
  /** That of the ground, when the router was made. */
  readonly version: number;
  readonly #kept = new Map<Tile, { field: FlowField; usedInTurn: number }>();
  readonly #live: FlowField;
  /** `convoy` where the bare way from a tile is clear, and `-convoy` where it is not. */
  readonly #verdicts: Int32Array;
  #convoy = 0;
  #obstacles: Obstacles;
  #goal = NO_TILE;
  #bare: FlowField | null = null;

  constructor(world: Battlefield, ground: Ground) {
    this.#world = world;
    this.#ground = ground;
    this.#obstacles = { holder: world.index.stacks.holder, player: 0 };
    this.version = ground.version;
    this.#live = new FlowField(ground);
    this.#verdicts = new Int32Array(world.ground.moveCost.length);
  }

  /** Starts on the convoy that walks to `goal`. */
  walkTo(obstacles: Obstacles, goal: Tile, walkers = 1): void {
    this.#convoy++;
    this.#obstacles = obstacles;
    this.#goal = goal;
    const isCrowd = walkers * TILES_PER_WALKER >= this.#verdicts.length;
    const kernel = isCrowd ? kernelOf(this.#world) : null;
    this.#bare = kernel ? null : this.#bareField(goal);
    if (!kernel) return;
    kernel.measureCosts(this.#ground, goal, obstacles);
    this.#live.resume(goal, kernel.costs, obstacles);
  }

  /** Starts on the convoy that, with this unit's range, walks until it can fire on `target`. */
  closeIn(obstacles: Obstacles, unit: Entity, target: Tile): void {
    const world = this.#world;
    const radius = standingRange(world, unit) + greatestRangeBonus(world.rules);
    const area = tilesWithin(world.grid, target, radius);
    this.#obstacles = obstacles;
    this.#goal = target;
    this.#aimLive(area.filter((tile) => reaches(world, unit, tile, target)));
  }

  /** The field that a walker of the convoy follows from this tile. */
  fieldFrom(start: Tile): FlowField {
    if (this.#bare && !this.#isClear(this.#bare, start)) this.#aimLive([this.#goal]);
    return this.#bare ?? this.#live;
  }

  #aimLive(area: readonly Tile[]): void {
    this.#live.aimAt(this.#goal, area, this.#obstacles);
    this.#bare = null;
  }

  #isClear(field: FlowField, start: Tile): boolean {
    const verdicts = this.#verdicts;
    const convoy = this.#convoy;
    const { holder, player } = this.#obstacles;
    let end = start;
    while (
      end >= 0 &&
      Math.abs(verdicts[end]) !== convoy &&
      (holder[end] === NOBODY || holder[end] === player)
    ) {
      end = field.next(end);
    }
    const isClear = end < 0 || verdicts[end] === convoy;
    for (let tile = start; tile !== end; tile = field.next(tile)) {
      verdicts[tile] = isClear ? convoy : -convoy;
    }
    return isClear;
  }

  #bareField(goal: Tile): FlowField {
    const kept = this.#kept;
    const field = kept.get(goal)?.field ?? this.#spareField().aimAt(goal, [goal], null);
    // A map lists its keys in the order that they were set, so the first is the longest unused.
    kept.delete(goal);
    kept.set(goal, { field, usedInTurn: this.#world.turnsPlayed });
    return field;
  }

  #spareField(): FlowField {
    const kept = this.#kept;
    const isFull = kept.size >= Math.min(MAX_KEPT_FIELDS, MAX_KEPT_TILES / this.#verdicts.length);
    const [oldest] = kept;
    if (!oldest) return new FlowField(this.#ground);
    const [goal, { field, usedInTurn }] = oldest;
    // A search goes back in time as well as forward.
    const isInUse = Math.abs(this.#world.turnsPlayed - usedInTurn) <= 1;
    if (isInUse && !isFull) return new FlowField(this.#ground);
    kept.delete(goal);
    return field;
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
