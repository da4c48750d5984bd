import { distance, type Tile } from "./grid.ts";
import { EAST, type Ground, NORTH } from "./ground.ts";

const ALL_EXITS = 0b1111;

/** The parts of a ground that no walk connects. */
export class Islands {
  readonly #ground: Ground;
  /** By tile: 1 + the index of its island, or 0 if it is impassable. */
  readonly #islandOf: Int32Array;
  /** For each island, its tiles that lack a neighbour. */
  readonly #shores: Tile[][] = [];

  constructor(ground: Ground) {
    const { moveCost } = ground;
    this.#ground = ground;
    this.#islandOf = new Int32Array(moveCost.length);
    const stack = new Int32Array(moveCost.length);
    for (let tile = 0; tile < moveCost.length; tile++) {
      if (moveCost[tile] > 0 && this.#islandOf[tile] === 0) this.#explore(tile, stack);
    }
  }

  /** Where the ways to a goal end: on it, and on every other island's nearest tiles to it. */
  endsOfWaysTo(goal: Tile): Tile[] {
    const home = this.#islandOf[goal] - 1;
    const ends = home < 0 ? [] : [goal];
    for (const [island, shore] of this.#shores.entries()) {
      if (island !== home) ends.push(...this.#nearest(shore, goal));
    }
    return ends;
  }

  #nearest(shore: readonly Tile[], goal: Tile): Tile[] {
    let nearest: Tile[] = [];
    let least = Infinity;
    for (const tile of shore) {
      const away = distance(this.#ground.grid, tile, goal);
      if (away < least) [nearest, least] = [[], away];
      if (away === least) nearest.push(tile);
    }
    return nearest;
  }

  #explore(start: Tile, stack: Int32Array): void {
    const { exits, strides } = this.#ground;
    const islandOf = this.#islandOf;
    const shore: Tile[] = [];
    const island = this.#shores.push(shore);
    islandOf[start] = island;
    stack[0] = start;
    for (let height = 1; height > 0; ) {
      const tile = stack[--height];
      if (exits[tile] !== ALL_EXITS) shore.push(tile);
      for (let direction = EAST; direction <= NORTH; direction++) {
        const next = tile + strides[direction];
        if (!(exits[tile] & (1 << direction)) || islandOf[next] !== 0) continue;
        islandOf[next] = island;
        stack[height++] = next;
      }
    }
  }
}
