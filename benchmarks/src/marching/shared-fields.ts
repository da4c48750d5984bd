import type { Battlefield } from "@salient/ecs-core";
import type { PathFinder } from "./path-finder.ts";

type IsOpen = (tile: number) => boolean;

interface Field {
  /** For each tile, the next on the way to the goal. */
  readonly next: Int32Array;
  measuredIn: number;
}

/** A way through the enemy costs this much more a tile, so that it is taken only if there is no other. */
const BLOCKED_COST = 100;
const NOWHERE = -1;

/**
 * One flow field for each player and goal, which all who walk there share. A field is kept until
 * someone finds it blocked, and is then measured again, at most once a turn.
 */
export class SharedFields implements PathFinder {
  readonly #ground: Battlefield["ground"];
  readonly #fields = new Map<IsOpen, Map<number, Field>>();
  readonly #cost: Int32Array;
  /** The queue of Dijkstra's search: the tiles by their cost, in a ring. */
  readonly #buckets: number[][];
  #turn = 0;

  constructor({ ground }: Battlefield) {
    this.#ground = ground;
    this.#cost = new Int32Array(ground.moveCost.length);
    const dearestStep = BLOCKED_COST + Math.max(...ground.moveCost);
    this.#buckets = Array.from({ length: dearestStep + 1 }, () => []);
  }

  beginTurn(): void {
    this.#turn++;
  }

  find(start: number, goal: number, isOpen: IsOpen): number[] {
    const field = this.#fieldTo(goal, isOpen);
    const { next } = field;
    const path: number[] = [];
    let tile = next[start];
    for (; tile !== NOWHERE && isOpen(tile); tile = next[tile]) path.push(tile);
    if (tile === NOWHERE || field.measuredIn === this.#turn) return path.reverse();
    this.#measure(field, goal, isOpen);
    return this.find(start, goal, isOpen);
  }

  #fieldTo(goal: number, isOpen: IsOpen): Field {
    if (!this.#fields.has(isOpen)) this.#fields.set(isOpen, new Map());
    let field = this.#fields.get(isOpen)?.get(goal);
    if (!field) {
      field = { next: new Int32Array(this.#cost.length), measuredIn: 0 };
      this.#fields.get(isOpen)?.set(goal, field);
      this.#measure(field, goal, isOpen);
    }
    return field;
  }

  #measure(field: Field, goal: number, isOpen: IsOpen): void {
    const { moveCost, exits, strides } = this.#ground;
    const [cost, buckets] = [this.#cost.fill(NOWHERE), this.#buckets];
    field.measuredIn = this.#turn;
    field.next.fill(NOWHERE);
    cost[goal] = 0;
    buckets[0].push(goal);
    for (let reached = 0, waiting = 1; waiting > 0; reached++) {
      const bucket = buckets[reached % buckets.length];
      for (const tile of bucket) {
        const through = reached + moveCost[tile] + (isOpen(tile) ? 0 : BLOCKED_COST);
        for (let direction = 0; direction < 4; direction++) {
          const from = tile + strides[direction];
          if (!(exits[tile] & (1 << direction))) continue;
          if (cost[from] !== NOWHERE && cost[from] <= through) continue;
          cost[from] = through;
          field.next[from] = tile;
          buckets[through % buckets.length].push(from);
          waiting++;
        }
      }
      waiting -= bucket.length;
      bucket.length = 0;
    }
  }
}
