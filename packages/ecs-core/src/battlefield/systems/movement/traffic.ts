import { NO_TILE, type Tile } from "../../../grid/grid.ts";
import type { Ground } from "../../../grid/ground.ts";
import { pathTo, type Reachable, reachableFrom } from "../../../grid/reachable.ts";
import { perWorld } from "../../../world/per-world.ts";
import type { Battlefield } from "../../battlefield.ts";
import { Task } from "../../components.ts";
import { capacityAt, headcountAt, isHeldByOther, isOpenTo, reaches } from "../../tiles.ts";
import type { March } from "./march.ts";

/** How many steps from a full firing position a besieger looks for another. */
const SIEGE_SPREAD = 6;

interface Surroundings {
  readonly ground: Ground;
  readonly radius: number;
  readonly tiles: Reachable;
}

/**
 * Decides where one player's marches end, so that no tile is overfull.
 *
 * All walkers are lifted off the map together, so two full stacks can trade places. Each is then
 * set down as far along its path as there is room. One that finds none returns to its own tile,
 * and turns out whoever took its place. Each returns at most once, so this ends.
 */
class Traffic {
  readonly #world: Battlefield;
  /** The units that each tile has gained or lost so far. */
  readonly #change: Int16Array;
  /** For each tile, 1 + the index of the latest march to stop there. */
  readonly #lastArrival: Int32Array;
  readonly #surroundings = new Map<Tile, Surroundings>();
  readonly #leastCapacity: number;
  #marches: readonly March[] = [];
  #player = 0;

  constructor(world: Battlefield) {
    const { stackLimit, buildings } = world.rules;
    this.#world = world;
    this.#leastCapacity = Math.min(stackLimit, ...buildings.map(({ capacity }) => capacity));
    this.#change = new Int16Array(world.ground.moveCost.length);
    this.#lastArrival = new Int32Array(world.ground.moveCost.length);
  }

  /** Fills in each march's `route`, `steps` and `isSaving`. No unit moves yet. */
  resolve(player: number, marches: readonly March[]): void {
    this.#player = player;
    this.#marches = marches;
    for (const { path } of marches) this.#change[path[0]]--;
    for (let index = 0; index < marches.length; index++) {
      for (let homeless = index; homeless >= 0; ) homeless = this.#setDown(homeless);
    }
    for (const { route, steps } of marches) {
      this.#change[route[0]] = 0;
      this.#change[route[steps]] = 0;
      this.#lastArrival[route[steps]] = 0;
    }
    if (this.#surroundings.size > 0) this.#surroundings.clear();
  }

  /** Returns the index of the march that this one turns out, or -1. */
  #setDown(index: number): number {
    const march = this.#marches[index];
    this.#chooseStop(march);
    const tile = march.route[march.steps];
    const latest = this.#lastArrival[tile] - 1;
    if (march.steps > 0) {
      march.previousArrival = latest;
      this.#lastArrival[tile] = index + 1;
    } else if (latest >= 0 && !this.#hasRoom(tile)) {
      this.#lastArrival[tile] = this.#marches[latest].previousArrival + 1;
      return latest;
    }
    this.#change[tile]++;
    return -1;
  }

  #chooseStop(march: March): void {
    const { path, contact } = march;
    march.route = path;
    march.isSaving = false;
    for (let step = contact; step > 0 && step < path.length; step++) {
      march.steps = step;
      if (this.#hasRoom(path[step])) return;
    }
    march.steps = path.length - 1;
    while (march.steps > 0 && !this.#hasRoom(path[march.steps])) march.steps--;
    if (march.ending === "out-of-points") march.isSaving = true;
    else if (march.steps < path.length - 1) this.#spillOver(march);
  }

  /** The end of the way is full, so the unit looks around it for a better tile than it has. */
  #spillOver(march: March): void {
    const world = this.#world;
    const { unit, ground, path } = march;
    const { Unit } = world.components;
    const isBesieger = Unit.task[unit] === Task.attack && march.ending === "arrived";
    const radius = isBesieger ? SIEGE_SPREAD : path.length - march.steps - 2;
    if (radius === 0) return;

    const around = this.#surroundingsOf(ground, path[path.length - 1], radius);
    let spot = NO_TILE;
    for (const [tile, { steps }] of around) {
      if (steps > radius) break;
      if (!this.#hasRoom(tile) || (isBesieger && !reaches(world, unit, tile, Unit.goal[unit])))
        continue;
      spot = tile;
      break;
    }
    if (spot === NO_TILE) return;

    const route = withoutLoops([...path, ...pathTo(around, spot).slice(1)]);
    if (costOf(ground, route, route.length - 1) > march.points) {
      march.isSaving = true;
    } else {
      march.route = route;
      march.steps = route.length - 1;
    }
  }

  #surroundingsOf(ground: Ground, centre: Tile, radius: number): Reachable {
    const known = this.#surroundings.get(centre);
    if (known?.ground === ground && known.radius >= radius) return known.tiles;
    const isOpen = (tile: Tile): boolean =>
      ground.moveCost[tile] > 0 && isOpenTo(this.#world, tile, this.#player);
    const tiles = reachableFrom(this.#world.grid, centre, radius, isOpen);
    this.#surroundings.set(centre, { ground, radius, tiles });
    return tiles;
  }

  #hasRoom(tile: Tile): boolean {
    if (this.#world.hasTeams && isHeldByOther(this.#world, tile, this.#player)) return false;
    const load = headcountAt(this.#world, tile) + this.#change[tile];
    return load < this.#leastCapacity || load < capacityAt(this.#world, tile, this.#player);
  }
}

export const trafficOf = perWorld((world: Battlefield) => new Traffic(world));

export function costOf({ moveCost }: Ground, route: readonly Tile[], steps: number): number {
  let cost = 0;
  for (let step = 1; step <= steps; step++) cost += moveCost[route[step]];
  return cost;
}

function withoutLoops(route: readonly Tile[]): Tile[] {
  const direct: Tile[] = [];
  for (let step = 0; step < route.length; step = route.lastIndexOf(route[step]) + 1) {
    direct.push(route[step]);
  }
  return direct;
}
