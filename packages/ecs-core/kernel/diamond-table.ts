// A summed-area table turned by 45 degrees. It sums the marks in a diamond with four reads, and
// adds to every tile of that diamond with four writes, however wide the diamond is.
//
// Each entry stands for the cone that opens upwards from it, and a diamond is four such cones:
// bottom - left - right + top. The side cones start between tiles, so lines of tiles alternate
// with lines of corners:
//
//      t t t      A cone is the two cones diagonally above it, less the one two lines above,
//     c c c c     which both of them hold. One sweep down sums the marks in every cone, and
//      t t t      one sweep up hands what was added to a cone to all the tiles in it.
import { LANES, paddedWidth } from "./frame";
import { diamonds, greatestReach, marks } from "./host";
import { addressOf, addTo, oneLaneBack, oneLaneOn } from "./vectors";

/** The four cones of a diamond, as entries from the first one in its centre's row. */
@unmanaged
export class Diamond {
  bottom: i32;
  left: i32;
  right: i32;
  top: i32;
}

/** The entries in a line: a line of corners has one more than its tiles, and so takes another vector. */
let pitch: i32 = 0;

/** Lays the table over the frame, with no marks above it. Diamonds depend on its width alone. */
export function fitTable(): void {
  const isSameWidth = pitch === paddedWidth + LANES;
  pitch = paddedWidth + LANES;
  memory.fill(marks, 0, firstEntryOf(0) * sizeof<u16>());
  if (isSameWidth) return;
  for (let column = 0; column < paddedWidth; column++) {
    for (let radius = 0; radius <= greatestReach; radius++) {
      const diamond = widened(pointAt(column), radius);
      diamond.bottom = column + 2 * radius * pitch;
      diamond.top = column - 2 * (radius + 1) * pitch;
      // A cone that starts beyond the side is slid up along its own edge until it meets the frame.
      const leftOverhang = max(0, radius - column);
      const rightOverhang = max(0, column + radius + 1 - paddedWidth);
      diamond.left = column - pitch - radius - leftOverhang * (2 * pitch - 1);
      diamond.right = column - pitch + radius + 1 - rightOverhang * (2 * pitch + 1);
    }
  }
}

/** The diamond of radius 0 around a tile in this column. */
export function pointAt(column: i32): Diamond {
  return changetype<Diamond>(diamonds + column * (greatestReach + 1) * offsetof<Diamond>());
}

export function widened(diamond: Diamond, radius: i32): Diamond {
  return changetype<Diamond>(changetype<i32>(diamond) + radius * offsetof<Diamond>());
}

/** The entry of a row's first tile. There are rows above and below, for diamonds that stick out. */
export function firstEntryOf(row: i32): i32 {
  return 2 * (row + greatestReach + 1) * pitch;
}

/** Clears a row's tiles, and the corners below them. */
export function clearRow<Figure>(table: i32, row: i32): void {
  const end = addressOf<Figure>(table, firstEntryOf(row + 1));
  for (let at = addressOf<Figure>(table, firstEntryOf(row)); at < end; at += 32) {
    v128.store(at, i8x16.splat(0));
    v128.store(at, i8x16.splat(0), 16);
  }
}

/** A sweep down turns the tiles' marks into the cones' sums. */
export const DOWN: i32 = 1;
/** A sweep up turns the cones' amounts into the tiles' totals. */
export const UP: i32 = -1;

/** Takes a sweep over one more row of tiles, and on to the corners beyond it. */
export function sweepRow<Figure>(table: i32, index: i32, direction: i32): void {
  const line = direction * pitch * i32(sizeof<Figure>());
  const rowBytes = paddedWidth * i32(sizeof<Figure>());
  const row = addressOf<Figure>(table, firstEntryOf(index));
  let leftCorners = v128.load(row - line);
  // At each side, the corner stands in for the tile beyond it.
  let previous = v128.load_splat<Figure>(row - line);
  for (let at = row; at < row + rowBytes; at += 16) {
    const nextCorners = v128.load(at - line + 16);
    const rightCorners = oneLaneOn<Figure>(leftCorners, nextCorners);
    const gain = v128.add<Figure>(
      v128.load(at),
      v128.sub<Figure>(rightCorners, v128.load(at - 2 * line)),
    );
    const tiles = v128.add<Figure>(leftCorners, gain);
    v128.store(at, tiles);
    addTo<Figure>(at + line, v128.add<Figure>(gain, oneLaneBack<Figure>(previous, tiles)));
    leftCorners = nextCorners;
    previous = tiles;
  }
  addTo<Figure>(row + rowBytes + line, oneLaneBack<Figure>(previous, i8x16.splat(0)));
}
