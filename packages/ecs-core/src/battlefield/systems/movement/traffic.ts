import type { Tile } from "../../../grid/grid.ts";
import { perWorld } from "../../../world/per-world.ts";
import type { Battlefield } from "../../battlefield.ts";
import { Task } from "../../components.ts";
import { capacityAt, groundOf, isHeldByOther, reaches } from "../../tiles.ts";
import { Ending, type Marches, marchesOf } from "./marches.ts";
import { type Surroundings, Surveyor } from "./surroundings.ts";

/** How many steps from a full firing position a besieger looks for another. */
const SIEGE_SPREAD = 6;

/**
 * Decides where one player's marches end, so that no tile is overfull.
 *
 * All walkers are lifted off the map together, so two full stacks can trade places. Each is then
 * set down as far along its path as there is room. One that finds none returns to its own tile,
 * and turns out whoever took its place. Each returns at most once, so this ends. A tile that has
 * become full stays full.
 */
class Traffic {
  readonly #world: Battlefield;
  readonly #marches: Marches;
  /** The units on each tile so far, less the room that a building adds. It is full at the stack limit. */
  readonly #load: Int16Array;
  /** For each tile, 1 + the latest march to stop there. */
  readonly #lastArrival: Int32Array;
  /** For each tile of a detour: 1 + its index in the surroundings. */
  readonly #onDetour: Int32Array;
  readonly #surveyor: Surveyor;
  readonly #limit: number;
  #player = 0;

  constructor(world: Battlefield) {
    const tiles = world.ground.moveCost.length;
    this.#world = world;
    this.#marches = marchesOf(world);
    this.#limit = world.rules.stackLimit;
    this.#load = new Int16Array(tiles);
    this.#lastArrival = new Int32Array(tiles);
    this.#onDetour = new Int32Array(tiles);
    this.#surveyor = new Surveyor(world);
  }

  /** Fills in `route`, `steps`, `stop` and `isSaving` for each of the player's marches. No unit moves yet. */
  resolve(player: number): void {
    const marches = this.#marches;
    const [first, end] = [marches.first[player], marches.first[player + 1]];
    this.#player = player;
    this.#measureLoad();
    this.#lastArrival.fill(0);
    this.#surveyor.forget();
    const { stop } = marches;
    const load = this.#load;
    for (let march = first; march < end; march++) load[stop[march]]--;
    for (let march = first; march < end; march++) {
      for (let homeless = march; homeless >= 0; ) homeless = this.#setDown(homeless);
    }
  }

  #measureLoad(): void {
    const world = this.#world;
    const load = this.#load;
    const { tile } = world.components.Position;
    load.set(world.index.stacks.headcount);
    for (const building of world.buildings()) {
      load[tile[building]] += this.#limit - capacityAt(world, tile[building], this.#player);
    }
    if (!world.hasTeams) return;
    for (let at = 0; at < load.length; at++) {
      if (isHeldByOther(world, at, this.#player)) load[at] = this.#limit;
    }
  }

  /** Returns the march that this one turns out, or -1. */
  #setDown(march: number): number {
    const marches = this.#marches;
    this.#chooseStop(march);
    const steps = marches.steps[march];
    const tile = marches.stop[march];
    const latest = this.#lastArrival[tile] - 1;
    if (steps > 0) {
      marches.previousArrival[march] = latest;
      this.#lastArrival[tile] = march + 1;
    } else if (latest >= 0 && !this.#hasRoom(tile)) {
      this.#lastArrival[tile] = marches.previousArrival[latest] + 1;
      return latest;
    }
    this.#load[tile]++;
    return -1;
  }

  #chooseStop(march: number): void {
    const marches = this.#marches;
    const { tiles } = marches;
    const path = marches.path[march];
    const last = marches.pathSteps[march];
    marches.route[march] = path;
    marches.isSaving[march] = 0;
    for (let step = marches.contact[march]; step > 0 && step <= last; step++) {
      if (!this.#hasRoom(tiles[path + step])) continue;
      marches.steps[march] = step;
      marches.stop[march] = tiles[path + step];
      return;
    }
    let steps = last;
    while (steps > 0 && !this.#hasRoom(tiles[path + steps])) steps--;
    marches.steps[march] = steps;
    marches.stop[march] = tiles[path + steps];
    if (marches.ending[march] === Ending.outOfPoints) marches.isSaving[march] = 1;
    else if (steps < last) this.#spillOver(march);
  }

  /** The end of the way is full, so the unit looks around it for a better tile than it has. */
  #spillOver(march: number): void {
    const world = this.#world;
    const marches = this.#marches;
    const { Unit } = world.components;
    const unit = marches.unit[march];
    const isBesieger = Unit.task[unit] === Task.attack && marches.ending[march] === Ending.arrived;
    const radius = isBesieger ? SIEGE_SPREAD : marches.pathSteps[march] - marches.steps[march] - 1;
    if (radius === 0) return;

    const end = marches.tiles[marches.path[march] + marches.pathSteps[march]];
    const around = this.#surveyor.around(
      groundOf(world, Unit.type[unit]),
      this.#player,
      end,
      radius,
    );
    const { tiles, steps } = around;
    while (around.firstWithRoom < tiles.length && !this.#hasRoom(tiles[around.firstWithRoom])) {
      around.firstWithRoom++;
    }
    for (let spot = around.firstWithRoom; spot < tiles.length && steps[spot] <= radius; spot++) {
      if (!this.#hasRoom(tiles[spot])) continue;
      if (isBesieger && !reaches(world, unit, tiles[spot], Unit.goal[unit])) continue;
      this.#takeDetour(march, around, spot);
      return;
    }
  }

  /** It follows its path until that first meets the way from the path's end to the spot, and then that way. */
  #takeDetour(march: number, around: Surroundings, spot: number): void {
    const marches = this.#marches;
    const { tiles, steps, previous, costs } = around;
    const path = marches.path[march];
    const onDetour = this.#onDetour;
    for (let at = spot; at >= 0; at = previous[at]) onDetour[tiles[at]] = at + 1;
    let join = path;
    while (onDetour[marches.tiles[join]] === 0) join++;
    const meeting = onDetour[marches.tiles[join]] - 1;
    for (let at = spot; at >= 0; at = previous[at]) onDetour[tiles[at]] = 0;

    if (marches.spent[join] + costs[spot] - costs[meeting] > marches.points[march]) {
      marches.isSaving[march] = 1;
      return;
    }
    marches.route[march] = marches.tileCount;
    marches.steps[march] = join - path + steps[spot] - steps[meeting];
    marches.stop[march] = tiles[spot];
    // Only those who watch need the way itself.
    if (!this.#world.events) return;
    for (let at = path; at <= join; at++) marches.append(marches.tiles[at], 0);
    const detour: Tile[] = [];
    for (let at = spot; at !== meeting; at = previous[at]) detour.push(tiles[at]);
    for (const tile of detour.reverse()) marches.append(tile, 0);
  }

  #hasRoom(tile: Tile): boolean {
    return this.#load[tile] < this.#limit;
  }
}

export const trafficOf = perWorld((world: Battlefield) => new Traffic(world));
