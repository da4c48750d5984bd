import type { Battlefield } from "@salient/ecs-core";
import type { StackPiece } from "./scene.ts";

interface Draft {
  readonly x: number;
  readonly y: number;
  readonly owner: number;
  count: number;
  health: number;
  readonly kinds: number[];
  readonly counts: number[];
}

/** Inserts a kind with a count of 0, keeping the dearest first, and returns its place. */
export function makePlace(
  world: Battlefield,
  kinds: number[],
  counts: number[],
  kind: number,
): number {
  const { units } = world.rules;
  let place = kinds.length;
  for (; place > 0 && units[kinds[place - 1]].cost < units[kind].cost; place--) {
    kinds[place] = kinds[place - 1];
    counts[place] = counts[place - 1];
  }
  kinds[place] = kind;
  counts[place] = 0;
  return place;
}

/** Gathers units into pieces, one for each tile and owner. */
export class StackTally {
  readonly #drafts = new Map<number, Draft>();
  readonly #world: Battlefield;

  constructor(world: Battlefield) {
    this.#world = world;
  }

  /** Adds units of one kind, or with a negative `change` takes them away. */
  add(tile: number, owner: number, kind: number, change: number): void {
    const draft = this.#draft(tile, owner);
    const { kinds, counts } = draft;
    draft.count += change;
    const place = kinds.includes(kind)
      ? kinds.indexOf(kind)
      : makePlace(this.#world, kinds, counts, kind);
    counts[place] += change;
    if (counts[place] > 0) return;
    kinds.splice(place, 1);
    counts.splice(place, 1);
  }

  addPieces(pieces: readonly StackPiece[]): this {
    for (const { x, y, owner, kinds, counts } of pieces) {
      const tile = y * this.#world.grid.width + x;
      for (const [place, kind] of kinds.entries()) this.add(tile, owner, kind, counts[place]);
    }
    return this;
  }

  /** Ends the tally. */
  pieces(healthAt: (tile: number) => number): StackPiece[] {
    const pieces = [...this.#drafts.values()].filter(({ kinds }) => kinds.length > 0);
    for (const piece of pieces) piece.health = healthAt(piece.y * this.#world.grid.width + piece.x);
    return pieces;
  }

  #draft(tile: number, owner: number): Draft {
    const { grid, players } = this.#world;
    const key = tile * players + owner;
    let draft = this.#drafts.get(key);
    if (!draft) {
      const x = tile % grid.width;
      draft = { x, y: (tile - x) / grid.width, owner, count: 0, health: 1, kinds: [], counts: [] };
      this.#drafts.set(key, draft);
    }
    return draft;
  }
}
