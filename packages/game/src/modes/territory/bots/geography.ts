import { type Battlefield, distance, reachableFrom, type Tile } from "@salient/ecs-core";

const UNREACHABLE = -1;

/** Terrain never changes, so each world's step counts are worked out once. They hold no state. */
const stepCounts = new WeakMap<Battlefield, Map<Tile, Int32Array>>();

function stepsFrom(world: Battlefield, origin: Tile): Int32Array {
  const known = stepCounts.get(world) ?? new Map<Tile, Int32Array>();
  stepCounts.set(world, known);
  let counts = known.get(origin);
  if (!counts) {
    const { moveCost } = world.ground;
    counts = new Int32Array(moveCost.length).fill(UNREACHABLE);
    const land = reachableFrom(world.grid, origin, moveCost.length, (tile) => moveCost[tile] > 0);
    for (const [tile, { steps }] of land) counts[tile] = steps;
    known.set(origin, counts);
  }
  return counts;
}

/** The lie of the land between a player's HQ and the enemies'. */
export class Geography {
  readonly #world: Battlefield;
  readonly #home: Tile;
  readonly #enemyHomes: readonly Tile[];
  readonly #fromHome: Int32Array;
  readonly #fromEnemies: readonly Int32Array[];

  constructor(world: Battlefield, home: Tile, enemyHomes: readonly Tile[]) {
    this.#world = world;
    this.#home = home;
    this.#enemyHomes = enemyHomes;
    this.#fromHome = stepsFrom(world, home);
    this.#fromEnemies = enemyHomes.map((tile) => stepsFrom(world, tile));
  }

  /** Whether a walk may join the tiles. Two islands without the player's HQ pass for one. */
  connects(from: Tile, to: Tile): boolean {
    return (this.#fromHome[from] === UNREACHABLE) === (this.#fromHome[to] === UNREACHABLE);
  }

  /** At least this many steps part the tiles. Unlike `distance`, it notices most lakes. */
  steps(from: Tile, to: Tile): number {
    let steps = Math.max(distance(this.#world.grid, from, to), gap(this.#fromHome, from, to));
    for (const counts of this.#fromEnemies) steps = Math.max(steps, gap(counts, from, to));
    return steps;
  }

  stepsToEnemy(tile: Tile): number {
    let least = this.#fromHome.length;
    for (let enemy = 0; enemy < this.#enemyHomes.length; enemy++) {
      const steps = this.#stepsOr(this.#fromEnemies[enemy], this.#enemyHomes[enemy], tile);
      least = Math.min(least, steps);
    }
    return least;
  }

  stepsToHome(tile: Tile): number {
    return this.#stepsOr(this.#fromHome, this.#home, tile);
  }

  /** 0 at the player's HQ, 0.5 half way, and 1 at an enemy's. */
  depth(tile: Tile): number {
    const out = this.stepsToHome(tile);
    return out / Math.max(1, out + this.stepsToEnemy(tile));
  }

  #stepsOr(counts: Int32Array, origin: Tile, tile: Tile): number {
    return counts[tile] === UNREACHABLE ? distance(this.#world.grid, origin, tile) : counts[tile];
  }
}

function gap(counts: Int32Array, from: Tile, to: Tile): number {
  const isKnown = counts[from] !== UNREACHABLE && counts[to] !== UNREACHABLE;
  return isKnown ? Math.abs(counts[from] - counts[to]) : 0;
}
