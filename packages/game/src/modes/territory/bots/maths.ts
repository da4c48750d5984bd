export function sumOf<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += measure(item);
  return sum;
}

/** The first of the items that score highest, leaving out those that score `-Infinity`. */
export function best<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let leader: Item | undefined;
  let record = -Infinity;
  for (const item of items) {
    const points = score(item);
    if (points <= record) continue;
    leader = item;
    record = points;
  }
  return leader;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The steps between two places, were nothing in the way. */
export function gap(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
