// What the enemy could do to a unit on a tile.
import type { UnitKind } from "../catalogue.ts";
import type { Place } from "../routes.ts";
import type { Survey } from "../survey.ts";
import { type Front, nextReach } from "./fronts.ts";

export interface Danger {
  /** The damage in reach of the tile, from where the enemy stands and after its next steps. */
  readonly fireNow: number;
  readonly fireNext: number;
  /** The part of it from fronts that are not to be fought, and how many steps lead out of their reach. */
  readonly fearedFire: number;
  readonly depth: number;
}

interface Gun {
  readonly x: number;
  readonly y: number;
  readonly count: number;
  readonly kind: UnitKind;
  readonly reach: number;
  readonly nextReach: number;
  /** How far it is to be kept away from, or -1. */
  readonly berth: number;
}

export class Threats {
  readonly #guns: readonly Gun[];
  readonly #kinds: number;
  readonly #known = new Map<number, Danger>();

  constructor({ catalogue }: Survey, fronts: readonly Front[]) {
    this.#kinds = catalogue.units.length;
    this.#guns = fronts.flatMap(({ squad, verdict }) =>
      squad.stacks.map((stack) => {
        const { x, y, kind, reach } = stack;
        const next = nextReach(stack);
        const berth = verdict === "prey" ? -1 : verdict === "held" ? reach : next;
        return { x, y, count: stack.units.length, kind, reach, nextReach: next, berth };
      }),
    );
  }

  at(place: Place, { row }: UnitKind): Danger {
    const key = place.tile * this.#kinds + row;
    const danger = this.#known.get(key) ?? this.#measure(place.x, place.y, row);
    this.#known.set(key, danger);
    return danger;
  }

  #measure(x: number, y: number, row: number): Danger {
    let [fireNow, fireNext, fearedFire, depth] = [0, 0, 0, 0];
    for (const gun of this.#guns) {
      const away = Math.abs(gun.x - x) + Math.abs(gun.y - y);
      if (away > gun.nextReach) continue;
      const fire = gun.count * gun.kind.damageTo[row];
      fireNext += fire;
      if (away <= gun.reach) fireNow += fire;
      if (away > gun.berth || fire === 0) continue;
      fearedFire += fire;
      depth = Math.max(depth, gun.berth + 1 - away);
    }
    return { fireNow, fireNext, fearedFire, depth };
  }
}
