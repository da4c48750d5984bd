// The distance transform of `src/grid/distance-map.ts`, on a map that is at least one vector wide.
// Vectors may overlap, since a distance that is offered twice changes nothing.
import { distances, mapHeight, mapWidth } from "./host";

const VECTOR: i32 = 16;

export function spreadDistances(): void {
  const end = distances + mapWidth * mapHeight;
  for (let row = distances; row < end; row += mapWidth) {
    spreadRight(row);
    spreadLeft(row);
    if (row > distances) spreadFrom(row - mapWidth, row);
  }
  for (let row = end - mapWidth; row > distances; row -= mapWidth) spreadFrom(row, row - mapWidth);
}

function spreadFrom(source: i32, row: i32): void {
  for (let x = 0; x < mapWidth; x += VECTOR) {
    const at = min(x, mapWidth - VECTOR);
    v128.store(row + at, nearer(v128.load(row + at), v128.load(source + at), 1));
  }
}

function spreadRight(row: i32): void {
  const far = i8x16.splat(-1);
  const ramp = i8x16(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
  for (let x = 0; x < mapWidth; x += VECTOR) {
    const at = row + min(x, mapWidth - VECTOR);
    let own = v128.load(at);
    own = nearer(
      own,
      v128.shuffle<u8>(far, own, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30),
      1,
    );
    own = nearer(own, v128.shuffle<u16>(far, own, 7, 8, 9, 10, 11, 12, 13, 14), 2);
    own = nearer(own, v128.shuffle<u32>(far, own, 3, 4, 5, 6), 4);
    own = nearer(own, v128.shuffle<u64>(far, own, 1, 2), 8);
    const before = at > row ? v128.load8_splat(at - 1) : far;
    v128.store(at, i8x16.min_u(own, i8x16.add_sat_u(before, ramp)));
  }
}

function spreadLeft(row: i32): void {
  const far = i8x16.splat(-1);
  const ramp = i8x16(16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1);
  for (let x = mapWidth; x > 0; x -= VECTOR) {
    const at = row + max(0, x - VECTOR);
    let own = v128.load(at);
    own = nearer(
      own,
      v128.shuffle<u8>(own, far, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16),
      1,
    );
    own = nearer(own, v128.shuffle<u16>(own, far, 1, 2, 3, 4, 5, 6, 7, 8), 2);
    own = nearer(own, v128.shuffle<u32>(own, far, 1, 2, 3, 4), 4);
    own = nearer(own, v128.shuffle<u64>(own, far, 1, 2), 8);
    const after = at + VECTOR < row + mapWidth ? v128.load8_splat(at + VECTOR) : far;
    v128.store(at, i8x16.min_u(own, i8x16.add_sat_u(after, ramp)));
  }
}

/** The lesser of each distance and the way through another tile, which is so many steps away. */
function nearer(own: v128, other: v128, steps: i8): v128 {
  return i8x16.min_u(own, i8x16.add_sat_u(other, i8x16.splat(steps)));
}
