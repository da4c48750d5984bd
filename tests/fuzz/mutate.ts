import { valueAt } from "@salient/runtime";
import { randomPath, withValue } from "../trials/random-json.ts";

const nested = (depth) => (depth === 0 ? [] : [nested(depth - 1)]);

const NUMBERS = [
  0,
  -1,
  1,
  2,
  0.5,
  127,
  128,
  255,
  256,
  65_536,
  2 ** 31 - 1,
  2 ** 31,
  2 ** 53,
  1e308,
  1e-7,
];
const KEYS = ["__proto__", "constructor", "toString", "length", "", " ", "0", "mode", "\ud800"];
const TEXTS = [...KEYS, "7", "1e999", "\0", "\u001b[2J", "💥", "x".repeat(5000)];
const VALUES = [...NUMBERS, ...TEXTS, null, true, [], {}, [[]], [null], { a: {} }, nested(70)];
const SNIPPETS = [
  ...'{}[]",:\\-.e0\n\0\ufeff',
  "//",
  "/*",
  "\\u",
  "\\ud800",
  "1e999",
  "null",
  "[".repeat(99),
];
const MANY = 3000;

/** Each gives what should stand in the place of `value`: `undefined` for nothing. */
const STRUCTURE_MUTATIONS = [
  () => undefined,
  (_, dice) => dice.pick(VALUES),
  (_, dice, whole) => valueAt(whole, randomPath(whole, dice)),
  (value, dice) => (dice.oneIn(2) ? [value] : { [dice.pick(KEYS)]: value }),
  nudge,
  nudge,
  nudge,
  nudge,
];

const BYTE_MUTATIONS = [
  (bytes, at) => bytes.slice(0, at),
  (bytes, at, dice) => bytes.toSpliced(at, 1, (bytes[at] ?? 0) ^ (1 << dice.int(0, 7))),
  (bytes, at, dice) => bytes.toSpliced(at, dice.int(1, 20)),
  (bytes, at, dice) => bytes.toSpliced(at, 0, ...bytes.slice(at, at + dice.int(1, 200))),
  (bytes, at, dice) => bytes.toSpliced(at, dice.int(0, 1), ...Buffer.from(dice.pick(SNIPPETS))),
  (bytes, at, dice) => bytes.toSpliced(at, 0, ...dice.some(1, 8, () => dice.int(0, 255))),
];

/** Mostly one change, since a second is seldom reached. */
function times(dice) {
  return dice.pick([1, 1, 1, 1, 2, 5]);
}

export function mutateStructure(json, dice) {
  let whole = json;
  for (let left = times(dice); left > 0; left--) {
    const path = randomPath(whole, dice);
    const value = dice.pick(STRUCTURE_MUTATIONS)(valueAt(whole, path), dice, whole);
    whole = withValue(whole, path, value) ?? null;
  }
  return whole;
}

export function mutateBytes(text, dice) {
  let bytes = [...Buffer.from(text, dice.oneIn(10) ? "utf16le" : "utf8")];
  for (let left = times(dice); left > 0; left--) {
    bytes = dice.pick(BYTE_MUTATIONS)(bytes, dice.int(0, bytes.length), dice);
  }
  return Buffer.from(bytes);
}

/** The bytes of a JSON value, damaged in either way. */
export function mutateFile(json, dice) {
  if (dice.oneIn(3)) return mutateBytes(JSON.stringify(json, null, dice.pick([0, 2])), dice);
  return Buffer.from(JSON.stringify(mutateStructure(json, dice)));
}

/** Another value of the same type, which gets further into a reader than a wrong one. */
function nudge(value, dice) {
  if (typeof value === "boolean") return !value;
  if (typeof value === "number") {
    return dice.pick([
      value + 1,
      value - 1,
      value * 10,
      -value,
      dice.int(0, 40),
      dice.pick(NUMBERS),
    ]);
  }
  if (typeof value === "string") {
    return dice.pick([value.toUpperCase(), value.slice(1), value + value, dice.pick(TEXTS)]);
  }
  if (value === null) return dice.int(0, 3);
  if (Array.isArray(value)) {
    const item = dice.pick(value) ?? null;
    const copies = JSON.stringify(item).length < 200 && dice.oneIn(10) ? MANY : 1;
    return dice.pick([value.toReversed(), value.slice(1), value.concat(Array(copies).fill(item))]);
  }
  const members = Object.entries(value);
  const [key, member] = dice.pick(members) ?? ["a", 1];
  const extra = [dice.pick([...KEYS, key.toUpperCase(), `${key}s`]), member];
  return Object.fromEntries(dice.oneIn(4) ? members.reverse() : [...members, extra]);
}
