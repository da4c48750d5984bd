import type { Grid } from "../../grid/grid.ts";
import { type BattleRules, greatestCapacity, greatestReach } from "../rules.ts";
import type { StackIndex } from "../stacks.ts";

/** Entity columns grow, so they stay outside the kernel, and pass through it this many rows at a time. */
export const ROWS_PER_BATCH = 4096;

/** How many tiles of paths make a batch. The last path may be as long as the map has tiles. */
export const PATH_ROOM = 16_384;

/** Each array starts a cache line, and has one to spare for vectors that overshoot its end. */
const LINE_BYTES = 64;
/** A line of a diamond table is rounded up to whole vectors, and has one more. */
const LINE_PADDING = 16;
const FIELD_CELL_BYTES = 24;

/** By the names in `kernel/host.ts`. */
type ByName = Readonly<Record<string, number>>;

/** The parts of a battlefield that its kernel reads and writes. */
export interface KernelHost {
  readonly grid: Grid;
  readonly players: number;
  readonly rules: BattleRules;
  readonly components: { readonly Wounds: { perUnit: Int32Array } };
  readonly index: {
    readonly stacks: StackIndex;
    newcomers: Uint16Array;
    rangeBonus: Uint8Array;
    defence: Int32Array;
  };
}

export interface Layout {
  readonly addresses: ByName;
  readonly bytes: number;
}

/** Where a world's arrays lie in the memory of its kernel. */
export function layOut(world: KernelHost, reach: number): Layout {
  const lasting = pack(0, lastingSizes(world, reach));
  // The two never run at once, and keep nothing between calls.
  const movement = pack(lasting.bytes, movementSizes(world));
  const combat = pack(lasting.bytes, combatSizes(world, reach));
  return {
    addresses: { ...lasting.addresses, ...movement.addresses, ...combat.addresses },
    bytes: Math.max(movement.bytes, combat.bytes),
  };
}

/** Whether no tile can take 2^31 damage in a turn, even with the strongest units all around it. */
export function amountsFitInt32(rules: BattleRules): boolean {
  const reach = greatestReach(rules);
  const tilesInReach = 2 * reach * (reach + 1) + 1;
  const greatestDamage = Math.max(...rules.units.map(({ damage }) => damage));
  return tilesInReach * greatestCapacity(rules) * greatestDamage < 0x80000000;
}

function pack(start: number, sizes: ByName): Layout {
  const addresses: Record<string, number> = {};
  let bytes = start;
  for (const [name, size] of Object.entries(sizes)) {
    addresses[name] = bytes;
    bytes += (Math.ceil(size / LINE_BYTES) + 1) * LINE_BYTES;
  }
  return { addresses, bytes };
}

function lastingSizes({ grid, rules, index, components }: KernelHost, reach: number): ByName {
  const { stacks } = index;
  return {
    weapons: 8 * rules.units.length,
    stacks: stacks.stacks.byteLength,
    stackCount: stacks.stackCount.byteLength,
    headcount: stacks.headcount.byteLength,
    holder: stacks.holder.byteLength,
    newcomers: index.newcomers.byteLength,
    rangeBonus: index.rangeBonus.byteLength,
    defence: index.defence.byteLength,
    wounds: components.Wounds.perUnit.byteLength,
    diamonds: 16 * (grid.width + LINE_PADDING) * (reach + 1),
    archetypes: ROWS_PER_BATCH,
    tiles: 4 * ROWS_PER_BATCH,
    hitPoints: 4 * ROWS_PER_BATCH,
    dead: 4 * ROWS_PER_BATCH,
    xs: 2 * ROWS_PER_BATCH,
    ys: 2 * ROWS_PER_BATCH,
    innerRadii: 2 * ROWS_PER_BATCH,
    outerRadii: 2 * ROWS_PER_BATCH,
    values: 8 * ROWS_PER_BATCH,
  };
}

function movementSizes({ grid }: KernelHost): ByName {
  const tiles = grid.width * grid.height;
  const cells = (grid.width + 2) * (grid.height + 2);
  return {
    moveCost: tiles,
    obstacles: tiles,
    fields: FIELD_CELL_BYTES * cells,
    changedIn: cells,
    distances: tiles,
    points: 4 * ROWS_PER_BATCH,
    pathStarts: 4 * ROWS_PER_BATCH,
    pathSteps: 4 * ROWS_PER_BATCH,
    endings: ROWS_PER_BATCH,
    pathTiles: 4 * (PATH_ROOM + tiles),
    pathCosts: 4 * (PATH_ROOM + tiles),
  };
}

function combatSizes({ grid, rules, index }: KernelHost, reach: number): ByName {
  const pitch = grid.width + LINE_PADDING;
  const entries = 2 * (grid.height + 2 * reach + 2) * pitch;
  const amountBytes = amountsFitInt32(rules) ? 4 : 8;
  return {
    columns: 2 * pitch,
    shooters: 8 * pitch * index.stacks.slots,
    marks: 2 * entries,
    // Sums over rings use it too, always in 64 bits. Pages that are never touched take no memory.
    amounts: 8 * entries,
    incoming: amountBytes * pitch * grid.height,
  };
}
