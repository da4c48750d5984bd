import { perWorld } from "../../../world/per-world.ts";
import { type Entity, FIRST_PIECE, NO_ENTITY } from "../../../world/world.ts";
import type { Battlefield } from "../../battlefield.ts";
import { Task } from "../../components.ts";
import { reaches } from "../../tiles.ts";
import type { Contacts } from "./contact.ts";

/** More than any range, so that a way of walking and a range make one key. */
const RANGES = 256;

/** Walkers of one player who can share a search. They are chained by `nextUnit`, in the order of their rows. */
export interface Convoy {
  readonly leader: Entity;
  last: Entity;
  size: number;
  readonly key: number;
  /** Another convoy with the same goal. */
  readonly sibling: Convoy | undefined;
}

class Convoys {
  nextUnit = new Int32Array(0);
  readonly #world: Battlefield;
  readonly #firstOfPlayer: Int32Array;
  /** By tile: 1 + the index of the latest convoy that goes there. */
  readonly #byGoal: Int32Array;
  /** By unit type: a number that is equal for those that would take the same way, to a tile or into reach. */
  readonly #walks: number[];
  readonly #sieges: number[];

  constructor(world: Battlefield) {
    const { traits, grounds } = world;
    this.#world = world;
    this.#firstOfPlayer = new Int32Array(world.players);
    this.#byGoal = new Int32Array(world.ground.moveCost.length);
    this.#walks = traits.units.map((unit) => grounds.indexOf(grounds[unit.class]));
    const sieges = traits.units.map(
      (unit, type) => `${this.#walks[type]} ${unit.minRange} ${unit.dugInRange}`,
    );
    this.#sieges = sieges.map((way) => sieges.indexOf(way));
  }

  /** Chains each player's units that have a task. Call it once a turn, before `form`. */
  gather(): void {
    const { registry, components } = this.#world;
    if (this.nextUnit.length < registry.size)
      this.nextUnit = new Int32Array(registry.attached.length);
    const { task } = components.Unit;
    const { player } = components.Owner;
    const { nextUnit } = this;
    const first = this.#firstOfPlayer.fill(NO_ENTITY);
    for (let unit = registry.size - 1; unit >= FIRST_PIECE; unit--) {
      if (task[unit] === Task.idle) continue;
      nextUnit[unit] = first[player[unit]];
      first[player[unit]] = unit;
    }
  }

  /** In the order of their leaders' rows. Those who stand and fire are left out. */
  form(player: number, contacts: Contacts | null): Convoy[] {
    const world = this.#world;
    const { Unit, Position, Damage, Speed } = world.components;
    const { task, goal, type } = Unit;
    const { nextUnit } = this;
    const byGoal = this.#byGoal;
    const convoys: Convoy[] = [];
    for (let unit = this.#firstOfPlayer[player], next = unit; unit !== NO_ENTITY; unit = next) {
      next = nextUnit[unit];
      nextUnit[unit] = NO_ENTITY;
      const isBesieger = task[unit] === Task.attack;
      const isFiring = isBesieger
        ? reaches(world, unit, Position.tile[unit], goal[unit])
        : task[unit] === Task.advance && contacts?.isEngaged(unit);
      if (isFiring) {
        Speed.saved[unit] = 0;
        continue;
      }
      const key = isBesieger
        ? this.#sieges[type[unit]] * RANGES + Damage.range[unit] + 1
        : this.#walks[type[unit]] * RANGES;
      const sibling = byGoal[goal[unit]] > 0 ? convoys[byGoal[goal[unit]] - 1] : undefined;
      let convoy = sibling;
      while (convoy && convoy.key !== key) convoy = convoy.sibling;
      if (convoy) {
        nextUnit[convoy.last] = unit;
        convoy.last = unit;
        convoy.size++;
      } else {
        byGoal[goal[unit]] = convoys.push({ leader: unit, last: unit, size: 1, key, sibling });
      }
    }
    for (const { leader } of convoys) byGoal[goal[leader]] = 0;
    return convoys;
  }
}

export const convoysOf = perWorld((world: Battlefield) => new Convoys(world));
