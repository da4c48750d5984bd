import type { Tile } from "../grid/grid.ts";
import { NOBODY } from "../players.ts";

const TYPE_BITS = 8;
const ONE_UNIT = 1 << TYPE_BITS;

/** A stack is the units of one type on one tile, packed into one number. */
export function typeOfStack(stack: number): number {
  return stack & (ONE_UNIT - 1);
}

export function sizeOfStack(stack: number): number {
  return stack >> TYPE_BITS;
}

/**
 * Who stands where. Plain combat works on this index instead of on units.
 * It is derived from the columns, and rebuilt after a restore.
 * A turn may move the arrays into the kernel, so hold on to the index, not to its arrays.
 */
export class StackIndex {
  /** The number of units on each tile. */
  headcount: Uint16Array;
  /** Who keeps others off each tile, with units or with a wall. */
  holder: Int8Array;
  /** The stacks of a tile are `stackCount[tile]` entries from `stacks[tile * slots]` on. */
  stacks: Int32Array;
  stackCount: Uint8Array;
  readonly slots: number;
  /** For each player, a bit for each tile on which they have units. */
  readonly occupied: readonly Int32Array[];
  occupiedTiles = 0;
  readonly #walls: Int8Array;

  /** `slots` is the greatest number of unit types that can share a tile. */
  constructor(tiles: number, players: number, slots: number) {
    this.headcount = new Uint16Array(tiles);
    this.holder = new Int8Array(tiles).fill(NOBODY);
    this.#walls = new Int8Array(tiles).fill(NOBODY);
    this.stacks = new Int32Array(tiles * slots);
    this.stackCount = new Uint8Array(tiles);
    this.slots = slots;
    this.occupied = Array.from({ length: players }, () => new Int32Array(Math.ceil(tiles / 32)));
  }

  clear(): void {
    this.headcount.fill(0);
    this.stackCount.fill(0);
    this.holder.fill(NOBODY);
    this.#walls.fill(NOBODY);
    for (const bits of this.occupied) bits.fill(0);
    this.occupiedTiles = 0;
  }

  add(tile: Tile, player: number, type: number): void {
    if (this.headcount[tile]++ === 0) {
      this.holder[tile] = player;
      this.occupied[player][tile >> 5] |= 1 << (tile & 31);
      this.occupiedTiles++;
    }
    this.resizeStack(tile, type, 1);
  }

  remove(tile: Tile, player: number, type: number): void {
    if (--this.headcount[tile] === 0) {
      this.holder[tile] = this.#walls[tile];
      this.occupied[player][tile >> 5] &= ~(1 << (tile & 31));
      this.occupiedTiles--;
    }
    this.resizeStack(tile, type, -1);
  }

  /** Changes how many units of a type fire from the tile, but not how many stand on it. */
  resizeStack(tile: Tile, type: number, change: number): void {
    const { stacks, stackCount } = this;
    const end = tile * this.slots + stackCount[tile];
    let slot = tile * this.slots;
    while (slot < end && typeOfStack(stacks[slot]) !== type) slot++;
    if (slot === end) {
      stacks[slot] = type;
      stackCount[tile]++;
    }
    stacks[slot] += change * ONE_UNIT;
    if (stacks[slot] < ONE_UNIT) {
      stacks[slot] = stacks[end - 1];
      stackCount[tile]--;
    }
  }

  /** Whether some unit on the tile is of a type that passes the test. */
  hasType(tile: Tile, test: (type: number) => boolean): boolean {
    const first = tile * this.slots;
    for (let slot = first; slot < first + this.stackCount[tile]; slot++) {
      if (test(typeOfStack(this.stacks[slot]))) return true;
    }
    return false;
  }

  /** Who keeps others off the tile when no unit stands on it. */
  wallAt(tile: Tile): number {
    return this.#walls[tile];
  }

  /** Closes the tile to all but `keeper`, or opens it again (`NOBODY`). */
  setWall(tile: Tile, keeper: number): void {
    this.#walls[tile] = keeper;
    if (this.headcount[tile] === 0) this.holder[tile] = keeper;
  }
}
