import type { Point } from "./layout.ts";
import type { Size } from "./projection.ts";

export interface Sheet extends Size {
  /** The top left corner of each item, in the order given. */
  readonly places: readonly Point[];
}

/** Packs rectangles in rows, tallest first, on a roughly square sheet. */
export function packShelves(items: readonly Size[]): Sheet {
  const area = items.reduce((sum, item) => sum + item.width * item.height, 0);
  const needed = items.reduce((most, item) => Math.max(most, item.width), Math.sqrt(area));
  const width = 2 ** Math.ceil(Math.log2(Math.max(1, needed)));
  const tallestFirst = [...items.keys()].sort((a, b) => items[b].height - items[a].height);
  const places: Point[] = [];
  let [x, y, height] = [0, 0, 1];
  for (const index of tallestFirst) {
    const item = items[index];
    if (x + item.width > width) [x, y] = [0, height];
    places[index] = { x, y };
    x += item.width;
    height = Math.max(height, y + item.height);
  }
  return { width, height, places };
}
