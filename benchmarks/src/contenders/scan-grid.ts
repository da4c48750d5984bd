import { type Battlefield, buildingTypeOf, NOBODY, terrainAt } from "@salient/ecs-core";
import { fightersOf } from "./contender.ts";

/**
 * The spatial grid of the baseline and of its peers, and their range scan. It is made of flat
 * arrays, allocates nothing in a turn, and is kept up as units move rather than rebuilt.
 */
export class ScanGrid {
  readonly width: number;
  readonly height: number;
  readonly occupant: Int8Array;
  readonly headcount: Int32Array;
  readonly newcomers: Int32Array;
  readonly shelterOwner: Int8Array;
  readonly #shelterRange: Int32Array;
  readonly #shelterDefence: Int32Array;
  readonly #terrainRange: Int32Array;
  readonly #terrainDefence: Int32Array;
  readonly #incoming: Float64Array;
  readonly #targets: Int32Array;
  readonly #entrench: number;

  /** Takes the map and the buildings from the world, but not its units. */
  constructor(world: Battlefield) {
    const tiles = world.grid.width * world.grid.height;
    this.width = world.grid.width;
    this.height = world.grid.height;
    this.occupant = new Int8Array(tiles).fill(NOBODY);
    this.headcount = new Int32Array(tiles);
    this.newcomers = new Int32Array(tiles);
    this.shelterOwner = new Int8Array(tiles).fill(NOBODY);
    this.#shelterRange = new Int32Array(tiles);
    this.#shelterDefence = new Int32Array(tiles);
    this.#terrainRange = new Int32Array(tiles).map((_, tile) => terrainAt(world, tile).rangeBonus);
    this.#terrainDefence = new Int32Array(tiles).map((_, tile) => terrainAt(world, tile).defence);
    this.#incoming = new Float64Array(tiles);
    this.#targets = new Int32Array(tiles);
    this.#entrench = world.rules.entrench;
    for (const building of world.buildings()) {
      const tile = world.components.Position.tile[building];
      this.shelterOwner[tile] = world.components.Owner.player[building];
      this.#shelterRange[tile] = buildingTypeOf(world, building).rangeBonus;
      this.#shelterDefence[tile] = buildingTypeOf(world, building).defence;
    }
  }

  enter(x: number, y: number, owner: number): void {
    this.occupant[y * this.width + x] = owner;
    this.headcount[y * this.width + x]++;
  }

  leave(x: number, y: number): void {
    if (--this.headcount[y * this.width + x] === 0) this.occupant[y * this.width + x] = NOBODY;
  }

  /** Finds the enemy tiles in reach, up to `most` of them, and returns how many. */
  scan(x: number, y: number, owner: number, range: number, most: number): number {
    const width = this.width;
    const occupant = this.occupant;
    const targets = this.#targets;
    const tile = y * width + x;
    const shelter = this.shelterOwner[tile] === owner ? this.#shelterRange[tile] : 0;
    const reach = range + this.#terrainRange[tile] + shelter;
    const lastRow = Math.min(this.height - 1, y + reach);
    let found = 0;
    for (let row = Math.max(0, y - reach); row <= lastRow && found < most; row++) {
      const span = reach - Math.abs(row - y);
      const last = row * width + Math.min(width - 1, x + span);
      for (let at = row * width + Math.max(0, x - span); at <= last; at++) {
        if (occupant[at] !== NOBODY && occupant[at] !== owner) targets[found++] = at;
      }
    }
    return found;
  }

  fire(x: number, y: number, owner: number, range: number, damage: number): void {
    const incoming = this.#incoming;
    const targets = this.#targets;
    const found = this.scan(x, y, owner, range, targets.length);
    const share = Math.floor(damage / found);
    for (let target = 0; target < found; target++) incoming[targets[target]] += share;
  }

  /** What each unit on the tile loses, once everyone has fired. */
  woundAt(x: number, y: number): number {
    const tile = y * this.width + x;
    if (this.#incoming[tile] === 0) return 0;
    const shelter =
      this.shelterOwner[tile] === this.occupant[tile] ? this.#shelterDefence[tile] : 0;
    const entrenched = this.headcount[tile] - this.newcomers[tile];
    const defence = this.#terrainDefence[tile] + shelter + entrenched * this.#entrench;
    return Math.floor(Math.max(0, this.#incoming[tile] - defence) / this.headcount[tile]);
  }

  endTurn(): void {
    this.#incoming.fill(0);
  }
}

export function gridWithUnits(world: Battlefield): ScanGrid {
  const grid = new ScanGrid(world);
  for (const { x, y, owner } of fightersOf(world)) grid.enter(x, y, owner);
  return grid;
}
