import type { Battlefield } from "@salient/ecs-core";
import type { PathFinder } from "./path-finder.ts";

/** A search for each unit: A* with a binary heap, on arrays that every search reuses. */
export class AStar implements PathFinder {
  readonly #width: number;
  readonly #ground: Battlefield["ground"];
  readonly #cost: Int32Array;
  readonly #previous: Int32Array;
  readonly #openedIn: Int32Array;
  readonly #heap: number[] = [];
  #search = 0;

  constructor({ grid, ground }: Battlefield) {
    this.#width = grid.width;
    this.#ground = ground;
    this.#cost = new Int32Array(ground.moveCost.length);
    this.#previous = new Int32Array(ground.moveCost.length);
    this.#openedIn = new Int32Array(ground.moveCost.length);
  }

  find(start: number, goal: number, isOpen: (tile: number) => boolean): number[] {
    const cost = this.#cost;
    const previous = this.#previous;
    const openedIn = this.#openedIn;
    const heap = this.#heap;
    const { moveCost, exits, strides } = this.#ground;
    const search = ++this.#search;
    const closeEnough = isOpen(goal) ? 0 : 1;
    let nearest = start;
    heap.length = 0;
    cost[start] = 0;
    openedIn[start] = search;
    this.#push(start, 0, 0);
    while (heap.length > 0 && this.#estimate(nearest, goal) > closeEnough) {
      const tile = this.#pop();
      if (this.#estimate(tile, goal) < this.#estimate(nearest, goal)) nearest = tile;
      for (let direction = 0; direction < 4; direction++) {
        const next = tile + strides[direction];
        if (!(exits[tile] & (1 << direction))) continue;
        const through = cost[tile] + moveCost[next];
        if ((openedIn[next] === search && cost[next] <= through) || !isOpen(next)) continue;
        openedIn[next] = search;
        cost[next] = through;
        previous[next] = tile;
        this.#push(next, through, this.#estimate(next, goal));
      }
    }
    const path: number[] = [];
    for (let tile = nearest; tile !== start; tile = previous[tile]) path.push(tile);
    return path;
  }

  #estimate(from: number, to: number): number {
    const width = this.#width;
    return (
      Math.abs((from % width) - (to % width)) + Math.abs(((from / width) | 0) - ((to / width) | 0))
    );
  }

  /** One small integer orders by total cost, then by nearness, and holds a tile of 40 x 40. */
  #push(tile: number, cost: number, estimate: number): void {
    const heap = this.#heap;
    const entry = ((cost + estimate) << 18) | (estimate << 11) | tile;
    let at = heap.length;
    for (let parent = (at - 1) >> 1; at > 0 && heap[parent] > entry; parent = (at - 1) >> 1) {
      heap[at] = heap[parent];
      at = parent;
    }
    heap[at] = entry;
  }

  #pop(): number {
    const heap = this.#heap;
    const top = heap[0];
    const entry = heap.pop() ?? top;
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && heap[child + 1] < heap[child]) child++;
      if (heap[child] >= entry) break;
      heap[at] = heap[child];
      at = child;
    }
    if (heap.length > 0) heap[at] = entry;
    return top & 0x7ff;
  }
}
