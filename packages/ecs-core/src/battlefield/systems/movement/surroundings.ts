import type { Tile } from "../../../grid/grid.ts";
import { EAST, type Ground, NORTH, SOUTH, WEST } from "../../../grid/ground.ts";
import type { Battlefield } from "../../battlefield.ts";
import { isOpenTo } from "../../tiles.ts";

const READING_ORDER = [NORTH, WEST, EAST, SOUTH];

/** The tiles that can be walked to from a centre, nearest first, and the way to each. */
export interface Surroundings {
  readonly ground: Ground;
  readonly radius: number;
  readonly tiles: Tile[];
  readonly steps: number[];
  /** What the way from the centre costs. */
  readonly costs: number[];
  /** The index of the tile before each. */
  readonly previous: number[];
  /** The tiles before this index are known to be full. */
  firstWithRoom: number;
}

/** Finds the surroundings of the tiles at which one player's crowds pile up. */
export class Surveyor {
  readonly #world: Battlefield;
  readonly #known = new Map<Tile, Surroundings>();
  readonly #isSeen: Uint8Array;

  constructor(world: Battlefield) {
    this.#world = world;
    this.#isSeen = new Uint8Array(world.ground.moveCost.length);
  }

  /** Call it when the player changes, or anyone has moved. */
  forget(): void {
    if (this.#known.size > 0) this.#known.clear();
  }

  /** They may reach further than `radius`. */
  around(ground: Ground, player: number, centre: Tile, radius: number): Surroundings {
    const last = this.#known.get(centre);
    const known = last?.ground === ground ? last : undefined;
    if (known && known.radius >= radius) return known;
    // Doubling keeps the work in proportion to the crowd. A wider search begins as the narrower did.
    const wider = this.#search(ground, player, centre, Math.max(radius, 2 * (known?.radius ?? 0)));
    wider.firstWithRoom = known?.firstWithRoom ?? 0;
    this.#known.set(centre, wider);
    return wider;
  }

  #search(ground: Ground, player: number, centre: Tile, radius: number): Surroundings {
    const { exits, strides, moveCost } = ground;
    const isSeen = this.#isSeen;
    const [tiles, steps, costs, previous] = [[centre], [0], [0], [-1]];
    isSeen[centre] = 1;
    for (let at = 0; at < tiles.length && steps[at] < radius; at++) {
      for (const direction of READING_ORDER) {
        const next = tiles[at] + strides[direction];
        if (
          !(exits[tiles[at]] & (1 << direction)) ||
          isSeen[next] ||
          !isOpenTo(this.#world, next, player)
        )
          continue;
        isSeen[next] = 1;
        tiles.push(next);
        steps.push(steps[at] + 1);
        costs.push(costs[at] + moveCost[next]);
        previous.push(at);
      }
    }
    for (const tile of tiles) isSeen[tile] = 0;
    return { ground, radius, tiles, steps, costs, previous, firstWithRoom: 0 };
  }
}
