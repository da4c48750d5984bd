import type { Tile } from "../grid/grid.ts";
import { perWorld } from "../world/per-world.ts";
import type { Battlefield } from "./battlefield.ts";
import { MAX_GOLD } from "./rules.ts";
import type { Batch, Yard } from "./state.ts";

export function earn(world: Battlefield, player: number, gold: number): void {
  const account = world.state.players[player];
  account.gold = Math.min(MAX_GOLD, account.gold + gold);
}

export function priceOf(world: Battlefield, batches: readonly Batch[]): number {
  return batches.reduce((sum, { type, count }) => sum + world.rules.units[type].cost * count, 0);
}

/** The yards by tile. Yards are only ever added to the end of the list, or the list is replaced. */
const yardIndexOf = perWorld((world: Battlefield) => ({
  list: world.state.yards,
  byTile: new Map<Tile, Yard>(),
  count: 0,
}));

export function yardAt(world: Battlefield, tile: Tile): Yard | undefined {
  const { yards } = world.state;
  const index = yardIndexOf(world);
  if (index.list !== yards) Object.assign(index, { list: yards, byTile: new Map(), count: 0 });
  for (; index.count < yards.length; index.count++)
    index.byTile.set(yards[index.count].at, yards[index.count]);
  return index.byTile.get(tile);
}

/** Forgets a building's orders, and returns the gold of the recruits who never came out. */
export function closeYard(world: Battlefield, tile: Tile, owner: number): void {
  const yard = yardAt(world, tile);
  if (!yard) return;
  earn(world, owner, priceOf(world, yard.waiting));
  world.state.yards = world.state.yards.filter((other) => other !== yard);
}
