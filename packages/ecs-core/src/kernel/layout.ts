import type { Battlefield } from "../battlefield/battlefield.ts";
import { greatestReach } from "../battlefield/rules.ts";

/** Entity columns grow, so they stay outside the kernel, and pass through it this many rows at a time. */
export const ROWS_PER_BATCH = 4096;

/** Each array starts a cache line, and has one to spare for vectors that overshoot its end. */
const LINE_BYTES = 64;
/** A line of a diamond table is rounded up to whole vectors, and has one more. */
const LINE_PADDING = 16;
/** One for each cost that a step can have. */
const BUCKETS = 256;

export interface Layout {
  /** By the names in `kernel/host.ts`. */
  readonly addresses: Readonly<Record<string, number>>;
  readonly bytes: number;
}

/** Where a world's arrays lie in the memory of its kernel. */
export function layOut({ grid, rules, index, components }: Battlefield): Layout {
  const { stacks } = index;
  const reach = greatestReach(rules);
  const pitch = grid.width + LINE_PADDING;
  const entries = 2 * (grid.height + 2 * reach + 2) * pitch;
  const tiles = grid.width * grid.height;
  let bytes = 0;
  const reserve = (size: number): number => {
    const address = bytes;
    bytes += (Math.ceil(size / LINE_BYTES) + 1) * LINE_BYTES;
    return address;
  };
  const addresses = {
    weapons: reserve(8 * rules.units.length),
    stacks: reserve(stacks.stacks.byteLength),
    stackCount: reserve(stacks.stackCount.byteLength),
    headcount: reserve(stacks.headcount.byteLength),
    holder: reserve(stacks.holder.byteLength),
    newcomers: reserve(index.newcomers.byteLength),
    rangeBonus: reserve(index.rangeBonus.byteLength),
    defence: reserve(index.defence.byteLength),
    wounds: reserve(components.Wounds.perUnit.byteLength),
    archetypes: reserve(ROWS_PER_BATCH),
    tiles: reserve(4 * ROWS_PER_BATCH),
    hitPoints: reserve(4 * ROWS_PER_BATCH),
    dead: reserve(4 * ROWS_PER_BATCH),
    moveCost: reserve(tiles),
    exits: reserve(tiles),
    costs: reserve(4 * tiles),
    // A tile's neighbours are looked at even beyond the map's edge.
    unseen: reserve(tiles + 2 * grid.width) + grid.width,
    found: reserve(4 * tiles),
    fence: reserve(4 * tiles),
    links: reserve(4 * tiles),
    buckets: reserve(4 * BUCKETS),
    columns: reserve(2 * pitch),
    shooters: reserve(8 * pitch * stacks.slots),
    diamonds: reserve(16 * pitch * (reach + 1)),
    marks: reserve(2 * entries),
    amounts: reserve(8 * entries),
    incoming: reserve(8 * pitch * grid.height),
  };
  return { addresses, bytes };
}
