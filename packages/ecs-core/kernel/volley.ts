// One player's fire: mark the enemy tiles and sum them; let each stack count its targets and add
// its share to its diamond; sum again. The cost grows with the stacks and the frame, but not with range.
import {
  clearRow,
  Diamond,
  DOWN,
  firstEntryOf,
  pointAt,
  sweepRow,
  UP,
  widened,
} from "./diamond-table";
import { firstTileOf, height, LANES, width } from "./frame";
import {
  amounts,
  greatestReach,
  headcount,
  holder,
  marks,
  rangeBonus,
  shooters,
  slotsPerTile,
  stackCount,
  stacks,
  weaponOf,
} from "./host";
import { addressOf, bytesEqual, widenBytes } from "./vectors";
import { collect } from "./wounds";

/** Adds the player's fire to `incoming`. Each row goes through its steps while it is in the cache. */
export function fireVolley<Amount>(player: i32): void {
  const end = height + greatestReach;
  for (let row = 0; row < end; row++) {
    clearRow<u16>(marks, row);
    clearRow<Amount>(amounts, row);
    if (row < height) markTargets(player, row);
    sweepRow<u16>(marks, row, DOWN);
    // This row is the furthest that those stacks can reach.
    const firing = row - greatestReach;
    if (firing >= 0) shareDamage<Amount>(firing, listShooters(player, firing));
  }
  clearRow<Amount>(amounts, end);
  for (let row = end - 1; row >= 0; row--) {
    sweepRow<Amount>(amounts, row, UP);
    if (row < height) collect<Amount>(player, row);
  }
}

function markTargets(player: i32, row: i32): void {
  const holders = holder + firstTileOf(row);
  const headcounts = addressOf<u16>(headcount, firstTileOf(row));
  const line = addressOf<u16>(marks, firstEntryOf(row));
  for (let column = 0; column < width; column += LANES) {
    const isOwn = widenBytes<u16>(bytesEqual(holders + column, player));
    const isHeld = i16x8.min_u(v128.load(addressOf<u16>(headcounts, column)), i16x8.splat(1));
    v128.store(addressOf<u16>(line, column), v128.andnot(isHeld, isOwn));
  }
  // The last vector may have reached into the map's next row.
  v128.store(addressOf<u16>(line, width), i16x8.splat(0));
}

/** A stack, and the diamond that it would have with no range of its own. */
@unmanaged
class Shooter {
  stack: i32;
  diamond: Diamond;
}

/** Lists the player's stacks in a row, and returns the end of the list. */
function listShooters(player: i32, row: i32): i32 {
  const firstTile = firstTileOf(row);
  let end = shooters;
  for (let start = 0; start < width; start += 32) {
    for (let own = tilesHeldBy(player, firstTile + start, width - start); own; own &= own - 1) {
      const column = start + ctz(own);
      const tile = firstTile + column;
      const diamond = i32x4.splat(
        changetype<i32>(widened(pointAt(column), load<u8>(rangeBonus + tile))),
      );
      let from = addressOf<i32>(stacks, tile * slotsPerTile);
      let to = end;
      end += i32(load<u8>(stackCount + tile)) * offsetof<Shooter>();
      // Copying four slots, used or not, is cheaper than a branch that cannot be predicted.
      do {
        const four = v128.load(from);
        v128.store(to, v128.shuffle<i32>(four, diamond, 0, 4, 1, 5));
        v128.store(to, v128.shuffle<i32>(four, diamond, 2, 6, 3, 7), 16);
        from += 16;
        to += 32;
      } while (to < end);
    }
  }
  return end;
}

/** A bit for each of the next `count` tiles, and 32 at most. */
function tilesHeldBy(player: i32, tile: i32, count: i32): u32 {
  const low = i8x16.bitmask(bytesEqual(holder + tile, player));
  const high = i8x16.bitmask(bytesEqual(holder + tile + 16, player));
  return (low | (high << 16)) & (-1 >>> max(0, 32 - count));
}

/** A `stack` packs its size above the eight bits of its unit type. */
function shareDamage<Amount>(row: i32, end: i32): void {
  const markRow = addressOf<u16>(marks, firstEntryOf(row));
  const amountRow = addressOf<Amount>(amounts, firstEntryOf(row));
  for (let next = shooters; next < end; next += offsetof<Shooter>()) {
    const shooter = changetype<Shooter>(next);
    const stack = shooter.stack;
    const weapon = weaponOf(stack & 255);
    const diamond = widened(shooter.diamond, weapon.range);
    const bottom = diamond.bottom;
    const left = diamond.left;
    const right = diamond.right;
    const top = diamond.top;
    const inLine = markAt(markRow, bottom) + markAt(markRow, top);
    const beside = markAt(markRow, left) + markAt(markRow, right);
    // The sums wrap around, but no diamond has 65,536 tiles.
    const targets = u32(inLine - beside) & 0xffff;
    if (targets === 0) continue;
    const share = <Amount>(weapon.damage / targets) * <Amount>(stack >> 8);
    add<Amount>(amountRow, bottom, share);
    add<Amount>(amountRow, left, -share);
    add<Amount>(amountRow, right, -share);
    add<Amount>(amountRow, top, share);
  }
}

function markAt(row: i32, cone: i32): i32 {
  return load<u16>(addressOf<u16>(row, cone));
}

function add<Amount>(row: i32, cone: i32, share: Amount): void {
  const address = addressOf<Amount>(row, cone);
  store<Amount>(address, load<Amount>(address) + share);
}
