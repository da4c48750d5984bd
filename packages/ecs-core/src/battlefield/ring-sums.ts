// The two sums that all fire and all auras come down to. A few rings are tried against every point;
// a crowd goes through the kernel's summed-area table, whose cost does not depend on their size.
import { resized } from "../typed-arrays.ts";
import type { Battlefield } from "./battlefield.ts";
import { type Kernel, kernelOf } from "./kernel/kernel.ts";
import { ROWS_PER_BATCH } from "./kernel/layout.ts";

/** What the table costs for each tile of the map, in pairs of a ring and a point. */
const PAIRS_PER_TILE = 1;

/** A reusable list of rings: the tiles from `inner` to `outer` steps from a centre. A point has no radius. */
export class Rings {
  count = 0;
  x = new Int16Array(0);
  y = new Int16Array(0);
  inner = new Int16Array(0);
  outer = new Int16Array(0);
  /** What the caller means by each, such as a squad or a position. */
  source = new Int32Array(0);
  /** What it puts into a sum. */
  value = new Float64Array(0);
  /** What it gets from the latest sum. */
  total = new Float64Array(0);

  add(source: number, x: number, y: number, inner: number, outer: number, value: number): void {
    if (this.count === this.x.length) this.#grow();
    const at = this.count++;
    this.source[at] = source;
    this.x[at] = x;
    this.y[at] = y;
    this.inner[at] = inner;
    this.outer[at] = outer;
    this.value[at] = value;
  }

  #grow(): void {
    const length = 2 * this.count + 64;
    this.x = resized(this.x, length);
    this.y = resized(this.y, length);
    this.inner = resized(this.inner, length);
    this.outer = resized(this.outer, length);
    this.source = resized(this.source, length);
    this.value = resized(this.value, length);
    this.total = new Float64Array(length);
  }
}

/** Gives each ring the sum of the values of the points in it. Together they must be under 2^31. */
export function sumWithinRings(world: Battlefield, rings: Rings, points: Rings): void {
  const kernel = openTable(world, rings, points, Int32Array.BYTES_PER_ELEMENT);
  if (kernel) {
    sendBatches(kernel, points, kernel.addPoints);
    kernel.sweepDown();
    sendBatches(kernel, rings, kernel.readRings, rings.total);
    return;
  }
  const { x, y, value, count } = points;
  for (let ring = 0; ring < rings.count; ring++) {
    const centreX = rings.x[ring];
    const centreY = rings.y[ring];
    const inner = rings.inner[ring];
    const outer = rings.outer[ring];
    let total = 0;
    for (let point = 0; point < count; point++) {
      const away = Math.abs(x[point] - centreX) + Math.abs(y[point] - centreY);
      if (away <= outer && away >= inner) total += value[point];
    }
    rings.total[ring] = total;
  }
}

/** Gives each point the sum of the values of the rings that cover it. */
export function sumOverPoints(world: Battlefield, rings: Rings, points: Rings): void {
  const kernel = openTable(world, rings, points, BigInt64Array.BYTES_PER_ELEMENT);
  if (kernel) {
    sendBatches(kernel, rings, kernel.addRings);
    kernel.sweepUp();
    sendBatches(kernel, points, kernel.readPoints, points.total);
    return;
  }
  const { x, y, inner, outer, value, count } = rings;
  for (let point = 0; point < points.count; point++) {
    const pointX = points.x[point];
    const pointY = points.y[point];
    let total = 0;
    for (let ring = 0; ring < count; ring++) {
      const away = Math.abs(x[ring] - pointX) + Math.abs(y[ring] - pointY);
      if (away <= outer[ring] && away >= inner[ring]) total += value[ring];
    }
    points.total[point] = total;
  }
}

/** The kernel, with an empty table around both lists; `null` if trying every pair is better. */
function openTable(
  world: Battlefield,
  rings: Rings,
  points: Rings,
  figureBytes: number,
): Kernel | null {
  const { width, height } = world.grid;
  if (rings.count * points.count < PAIRS_PER_TILE * width * height) return null;
  const kernel = kernelOf(world, greatest(rings.outer, rings.count));
  if (!kernel) return null;
  const left = Math.min(least(rings.x, rings.count), least(points.x, points.count));
  const top = Math.min(least(rings.y, rings.count), least(points.y, points.count));
  const right = Math.max(greatest(rings.x, rings.count), greatest(points.x, points.count));
  const bottom = Math.max(greatest(rings.y, rings.count), greatest(points.y, points.count));
  kernel.clearTable(left, top, right - left + 1, bottom - top + 1, figureBytes);
  return kernel;
}

function least(values: Int16Array, count: number): number {
  let found = values[0];
  for (let at = 1; at < count; at++) if (values[at] < found) found = values[at];
  return found;
}

function greatest(values: Int16Array, count: number): number {
  let found = values[0];
  for (let at = 1; at < count; at++) if (values[at] > found) found = values[at];
  return found;
}

/** With `results`, the kernel's values are read back. Without, the list's own are sent. */
function sendBatches(
  { rings: batch }: Kernel,
  list: Rings,
  run: (count: number) => void,
  results?: Float64Array,
): void {
  for (let first = 0; first < list.count; first += ROWS_PER_BATCH) {
    const end = Math.min(list.count, first + ROWS_PER_BATCH);
    batch.x.set(list.x.subarray(first, end));
    batch.y.set(list.y.subarray(first, end));
    batch.inner.set(list.inner.subarray(first, end));
    batch.outer.set(list.outer.subarray(first, end));
    if (!results) batch.values.set(list.value.subarray(first, end));
    run(end - first);
    results?.set(batch.values.subarray(0, end - first), first);
  }
}
