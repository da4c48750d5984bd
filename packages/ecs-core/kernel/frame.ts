// The rectangle that a sum works in. Nothing outside it is looked at.
import { columns, headcount, mapHeight, mapWidth } from "./host";

/** A vector holds this many 16-bit figures. */
export const LANES: i32 = 8;

export let left: i32 = 0;
export let top: i32 = 0;
export let width: i32 = 0;
export let height: i32 = 0;
/** `width` in whole vectors. The columns that this adds count as empty. */
export let paddedWidth: i32 = 0;

/** The smallest rectangle around all units. */
export function frameArmies(): void {
  const rowBytes = mapWidth << 1;
  const heldColumns = columns;
  let bottom = 0;
  top = mapHeight;
  memory.fill(heldColumns, 0, rowBytes);
  for (let y = 0, row = headcount; y < mapHeight; y++, row += rowBytes) {
    let held = i16x8.splat(0);
    for (let at = 0; at < rowBytes; at += 16) {
      const units = v128.load(row + at);
      held = v128.or(held, units);
      v128.store(heldColumns + at, v128.or(v128.load(heldColumns + at), units));
    }
    // The last vector may reach into the next rows, which at worst makes the frame taller.
    if (!v128.any_true(held)) continue;
    top = min(top, y);
    bottom = y;
  }
  let right = mapWidth - 1;
  while (load<u16>(heldColumns + (right << 1)) === 0) right--;
  for (left = 0; load<u16>(heldColumns + (left << 1)) === 0; ) left++;
  setFrame(left, top, right - left + 1, bottom - top + 1);
}

export function setFrame(x: i32, y: i32, tilesAcross: i32, tilesDown: i32): void {
  left = x;
  top = y;
  width = tilesAcross;
  height = tilesDown;
  paddedWidth = (width + LANES - 1) & -LANES;
}

/** The tile with which a row of the frame starts. */
export function firstTileOf(row: i32): i32 {
  return (top + row) * mapWidth + left;
}
