import { lesser } from "../../../branchless.ts";
import type { Tile } from "../../../grid/grid.ts";
import { perWorld } from "../../../world/per-world.ts";
import { type Entity, FIRST_PIECE } from "../../../world/world.ts";
import type { Battlefield } from "../../battlefield.ts";
import { Task } from "../../components.ts";
import { reaches } from "../../tiles.ts";
import type { Contacts } from "./contact.ts";
import { type Marches, NO_HALT } from "./marches.ts";

/** More than any range, so that a way of walking and a range make one key. */
const RANGES = 256;

/** Walkers of one player who can share a search. Their marches are in the order of the units' rows. */
export interface Convoy {
  readonly leader: Entity;
  readonly goal: Tile;
  /** Its first march. */
  first: number;
  size: number;
  readonly key: number;
  /** The index of another convoy with the same goal, or -1. */
  readonly sibling: number;
}

class Convoys {
  readonly #world: Battlefield;
  /** One player's units that have a task, and then those of them that walk. */
  #units = new Int32Array(0);
  /** The index of each one's convoy. */
  #convoyOf = new Int32Array(0);
  /** By tile: 1 + the index of the latest convoy that goes there. */
  readonly #byGoal: Int32Array;
  /** By unit type: a number that is equal for those that would take the same way, to a tile or into reach. */
  readonly #walks: number[];
  readonly #sieges: number[];
  readonly #dugInRanges: number[];

  constructor(world: Battlefield) {
    const { traits, grounds } = world;
    this.#world = world;
    this.#byGoal = new Int32Array(world.ground.moveCost.length);
    this.#walks = traits.units.map((unit) => grounds.indexOf(grounds[unit.class]));
    const sieges = traits.units.map(
      (unit, type) => `${this.#walks[type]} ${unit.minRange} ${unit.dugInRange}`,
    );
    this.#sieges = sieges.map((way) => sieges.indexOf(way));
    this.#dugInRanges = traits.units.map(({ dugInRange }) => dugInRange);
  }

  /** Gives each of the player's walkers a march. The convoys are in the order of their leaders' rows. */
  form(player: number, contacts: Contacts | null, marches: Marches): Convoy[] {
    const convoys: Convoy[] = [];
    const walkers = this.#sort(this.#listBusy(player), contacts, convoys);
    this.#enrol(walkers, convoys, marches);
    return convoys;
  }

  #listBusy(player: number): number {
    const { registry, components, index } = this.#world;
    const { size } = registry;
    // The loop writes one place past the last busy unit.
    const room = index.unitCount - index.taskCount[Task.idle] + 1;
    if (this.#units.length < room) {
      this.#units = new Int32Array(2 * room);
      this.#convoyOf = new Int32Array(2 * room);
    }
    const units = this.#units;
    const { task } = components.Unit;
    const owner = components.Owner.player;
    let count = 0;
    for (let unit = FIRST_PIECE; unit < size; unit++) {
      units[count] = unit;
      count += Number(task[unit] !== Task.idle) & Number(owner[unit] === player);
    }
    return count;
  }

  /** Drops those who stand and fire, and finds a convoy for each of the rest. Returns how many they are. */
  #sort(count: number, contacts: Contacts | null, convoys: Convoy[]): number {
    const world = this.#world;
    const { Unit, Position, Damage, Speed } = world.components;
    const { task, goal, type } = Unit;
    const [units, convoyOf, byGoal, walks] = [
      this.#units,
      this.#convoyOf,
      this.#byGoal,
      this.#walks,
    ];
    let walkers = 0;
    for (let at = 0; at < count; at++) {
      const unit = units[at];
      const to = goal[unit];
      const isBesieger = task[unit] === Task.attack;
      const isFiring = isBesieger
        ? reaches(world, unit, Position.tile[unit], to)
        : task[unit] === Task.advance && contacts?.isEngaged(unit);
      if (isFiring) {
        Speed.saved[unit] = 0;
        continue;
      }
      const key = isBesieger
        ? this.#sieges[type[unit]] * RANGES + Damage.range[unit] + 1
        : walks[type[unit]] * RANGES;
      const sibling = byGoal[to] - 1;
      let convoy = sibling;
      while (convoy >= 0 && convoys[convoy].key !== key) convoy = convoys[convoy].sibling;
      if (convoy < 0) {
        convoy = convoys.length;
        byGoal[to] = convoys.push({ leader: unit, goal: to, first: 0, size: 0, key, sibling });
      }
      convoys[convoy].size++;
      units[walkers] = unit;
      convoyOf[walkers++] = convoy;
    }
    for (const convoy of convoys) byGoal[convoy.goal] = 0;
    return walkers;
  }

  /** A counting sort, which reads the units' columns once and in order. */
  #enrol(walkers: number, convoys: readonly Convoy[], marches: Marches): void {
    const { Unit, Position, Damage, Speed, Marching } = this.#world.components;
    const { task, type } = Unit;
    const { movement, saved } = Speed;
    const { pace } = Marching;
    const { tile } = Position;
    const { range } = Damage;
    const { unit: walker, stop, points, reach } = marches;
    const [units, convoyOf, dugInRanges] = [this.#units, this.#convoyOf, this.#dugInRanges];
    for (const convoy of convoys) {
      marches.count += convoy.size;
      convoy.first = marches.count;
    }
    for (let at = walkers - 1; at >= 0; at--) {
      const unit = units[at];
      const march = --convoys[convoyOf[at]].first;
      const speed = movement[unit];
      walker[march] = unit;
      stop[march] = tile[unit];
      points[march] = saved[unit] + lesser(speed, pace[unit] || speed);
      reach[march] = task[unit] === Task.advance ? range[unit] + dugInRanges[type[unit]] : NO_HALT;
    }
  }
}

export const convoysOf = perWorld((world: Battlefield) => new Convoys(world));
