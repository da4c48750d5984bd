import { canonicalJson } from "../json.ts";
import { type Column, isAllZero } from "../typed-arrays.ts";
import type { World } from "./world.ts";

/** Two independent 32-bit multiply-and-shift lanes. It detects drift and damage, not forgery. */
class Hasher {
  readonly #lanes = Int32Array.of(0x2545f491, 0x6c8e9cf5);

  addWords(words: ArrayLike<number>, length: number): void {
    let first = this.#lanes[0];
    let second = this.#lanes[1];
    for (let index = 0; index < length; index++) {
      first = Math.imul(first ^ words[index], 0x9e3779b1);
      first ^= first >>> 15;
      second = Math.imul(second + words[index], 0x85ebca77);
      second ^= second >>> 13;
    }
    this.#lanes[0] = first + length;
    this.#lanes[1] = second;
  }

  addText(text: string): void {
    const codes = new Uint16Array(text.length);
    for (let index = 0; index < text.length; index++) codes[index] = text.charCodeAt(index);
    this.addWords(codes, codes.length);
  }

  addColumn(column: Column, length: number): void {
    // As text, a fraction is exact, and has no byte order and no negative zero.
    if (column instanceof Float64Array) this.addText(column.subarray(0, length).join());
    else this.addWords(column, length);
  }

  digest(): string {
    return Array.from(this.#lanes, (lane) => (lane >>> 0).toString(16).padStart(8, "0")).join("");
  }
}

/** Sixteen hexadecimal digits that depend on the whole state, and are the same on every engine. */
export function hashWorld(world: World): string {
  const { entityColumns, tileColumns, size, nextId } = world.registry;
  const hasher = new Hasher();
  hasher.addText(canonicalJson([world.turnsPlayed, world.outcome, nextId, world.state]));
  hasher.addColumn(world.random, world.random.length);
  const added: [name: string, values: Column, length: number][] = [];
  for (const columns of [entityColumns, tileColumns]) {
    for (const { name, store, field, isAdded } of columns) {
      const length = columns === entityColumns ? size : store[field].length;
      if (!isAdded) hasher.addColumn(store[field], length);
      else if (!isAllZero(store[field])) added.push([name, store[field], length]);
    }
  }
  for (const [name, values, length] of added.sort(([a], [b]) => (a < b ? -1 : 1))) {
    hasher.addText(name);
    hasher.addColumn(values, length);
  }
  return hasher.digest();
}

/** A checksum of any JSON value, whatever the order of its keys. */
export function hashJson(value: unknown): string {
  const hasher = new Hasher();
  hasher.addText(canonicalJson(value));
  return hasher.digest();
}
