// Sums over rings, which are diamonds with a smaller one taken out. The rules that need them are in
// TypeScript: this knows nothing of units. Points and rings come a batch at a time.
import {
  Diamond,
  DOWN,
  firstEntryOf,
  fitTable,
  pointAt,
  sweepRow,
  UP,
  widened,
} from "./diamond-table";
import { height, left, setFrame, top } from "./frame";
import { amounts, greatestReach, innerRadii, outerRadii, values, xs, ys } from "./host";
import { addressOf } from "./vectors";

/** Starts a sum over an empty table, in a rectangle that holds all its points and centres. */
export function clearTable(x: i32, y: i32, columns: i32, rows: i32, figureBytes: i32): void {
  setFrame(x, y, columns, rows);
  fitTable();
  memory.fill(amounts, 0, firstEntryOf(rows + greatestReach + 1) * figureBytes);
}

// The weight within each ring, in 32-bit figures: add the points, sweep down, read the rings.

export function addPoints(count: i32): void {
  for (let item = 0; item < count; item++) {
    store<i32>(addressOf<i32>(amounts, entryOf(item)), i32(valueAt(item)));
  }
}

export function sweepDown(): void {
  for (let row = 0; row < height + greatestReach; row++) sweepRow<i32>(amounts, row, DOWN);
}

export function readRings(count: i32): void {
  for (let item = 0; item < count; item++) {
    const inner = shortAt(innerRadii, item);
    const hole = inner > 0 ? readDiamond(item, inner - 1) : 0;
    store<f64>(addressOf<f64>(values, item), readDiamond(item, shortAt(outerRadii, item)) - hole);
  }
}

// The amount on each point, in 64-bit figures: add the rings, sweep up, read the points.

export function addRings(count: i32): void {
  for (let item = 0; item < count; item++) {
    const amount = i64(valueAt(item));
    const inner = shortAt(innerRadii, item);
    addDiamond(item, shortAt(outerRadii, item), amount);
    if (inner > 0) addDiamond(item, inner - 1, -amount);
  }
}

export function sweepUp(): void {
  for (let row = height + greatestReach - 1; row >= 0; row--) sweepRow<i64>(amounts, row, UP);
}

export function readPoints(count: i32): void {
  for (let item = 0; item < count; item++) {
    store<f64>(
      addressOf<f64>(values, item),
      f64(load<i64>(addressOf<i64>(amounts, entryOf(item)))),
    );
  }
}

function readDiamond(item: i32, radius: i32): i32 {
  const row = addressOf<i32>(amounts, rowOf(item));
  const cones = diamondOf(item, radius);
  const inLine =
    load<i32>(addressOf<i32>(row, cones.bottom)) + load<i32>(addressOf<i32>(row, cones.top));
  return (
    inLine -
    load<i32>(addressOf<i32>(row, cones.left)) -
    load<i32>(addressOf<i32>(row, cones.right))
  );
}

function addDiamond(item: i32, radius: i32, amount: i64): void {
  const row = rowOf(item);
  const cones = diamondOf(item, radius);
  addAt(row + cones.bottom, amount);
  addAt(row + cones.left, -amount);
  addAt(row + cones.right, -amount);
  addAt(row + cones.top, amount);
}

function addAt(entry: i32, amount: i64): void {
  const address = addressOf<i64>(amounts, entry);
  store<i64>(address, load<i64>(address) + amount);
}

function diamondOf(item: i32, radius: i32): Diamond {
  return widened(pointAt(shortAt(xs, item) - left), radius);
}

function rowOf(item: i32): i32 {
  return firstEntryOf(shortAt(ys, item) - top);
}

function entryOf(item: i32): i32 {
  return rowOf(item) + shortAt(xs, item) - left;
}

function shortAt(array: i32, item: i32): i32 {
  return load<i16>(addressOf<i16>(array, item));
}

function valueAt(item: i32): f64 {
  return load<f64>(addressOf<f64>(values, item));
}
