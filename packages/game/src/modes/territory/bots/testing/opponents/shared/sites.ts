// Where to build. A plan for one turn, which keeps builders from picking sites that spoil each other.

import { best, type Structure, sum } from "./figures.ts";
import { FAR } from "./ground.ts";
import { tuning } from "./tuning.ts";
import type { Unit, View } from "./view.ts";

export interface Taste {
  /** How many steps a builder walks to get one step nearer to the enemy. */
  readonly forward?: number;
  /** How many steps a builder walks for one more tile of territory. Without it, sites are packed tight. */
  readonly sprawl?: number;
}

const SEARCH_RADIUS = 20;

export class Sites {
  readonly #view: View;
  /** By tile: the distance to the nearest building with an income, whether it stands or is planned. */
  readonly #room: Uint8Array;
  readonly #isOurs: Uint8Array;
  readonly #widest: number;
  readonly #bearable: number;
  readonly #toHome: Int16Array;
  readonly #toEnemy: Int16Array;

  constructor(view: View, bearable = tuning.builderDanger) {
    const { ground, buildings, structures, theirs, danger } = view;
    this.#view = view;
    this.#bearable = bearable;
    this.#toHome = ground.walk(view.home, view.soldier.class);
    this.#toEnemy = ground.walk(view.enemyHome, view.soldier.class);
    this.#widest = Math.max(...structures.map(({ spacing }) => spacing));
    this.#room = new Uint8Array(danger.length);
    this.#isOurs = new Uint8Array(danger.length);
    for (let tile = 0; tile < danger.length; tile++) {
      if (ground.terrain[tile].buildable) this.#room[tile] = this.#widest;
    }
    for (const { tile } of theirs) this.#room[tile] = 0;
    for (const { tile, type, side } of buildings) this.take(tile, type, side === "mine");
  }

  take(site: number, type: Structure, isOurs = true): void {
    const { ground } = this.#view;
    for (const tile of ground.around(site, type.income > 0 ? this.#widest - 1 : 0)) {
      this.#room[tile] = Math.min(this.#room[tile], ground.distance(site, tile));
    }
    if (isOurs)
      for (const tile of ground.around(site, type.territoryRadius)) this.#isOurs[tile] = 1;
  }

  fits(tile: number, type: Structure): boolean {
    return this.hasRoom(tile, type) && this.#view.danger[tile] <= this.#bearable;
  }

  hasRoom(tile: number, { spacing }: Structure): boolean {
    return this.#room[tile] >= Math.max(1, spacing);
  }

  /** How many steps a tile lies behind the half-way line. The enemy takes the sites on it if we do not. */
  lead(tile: number): number {
    return Math.max(-tuning.trespass, (this.#toEnemy[tile] - this.#toHome[tile]) / 2);
  }

  /** The tiles that a building would add to our territory. */
  gain(site: number, { territoryRadius }: Structure): number {
    const { ground } = this.#view;
    return sum(ground.around(site, territoryRadius), (tile) =>
      Number(!this.#isOurs[tile] && ground.terrain[tile].moveCost > 0),
    );
  }

  /** The best site for a builder. One that it has already chosen stands. */
  pick(builder: Unit, type: Structure, { forward = 0.3, sprawl = 0 }: Taste): number | undefined {
    const { ground } = this.#view;
    const chosen = builder.goal ?? builder.tile;
    if (this.fits(chosen, type)) return chosen;
    const steps = ground.walk(builder.tile, builder.kind.class);
    const tidy = tuning.tidiness;
    const score = (site: number): number => {
      if (!this.fits(site, type) || steps[site] === FAR) return -Infinity;
      const points = -steps[site] - forward * this.lead(site);
      if (sprawl > 0) return points + sprawl * this.gain(site, type);
      const spoilt = sum(ground.around(site, type.spacing - 1), (tile) =>
        Number(this.fits(tile, type)),
      );
      return points - tidy * spoilt;
    };
    return best(ground.around(builder.tile, SEARCH_RADIUS), score) ?? best(steps.keys(), score);
  }
}
