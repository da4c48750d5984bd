// What the volleys do to the tiles that they fall on. `incoming` has an amount for each tile of the frame.
import { firstEntryOf } from "./diamond-table";
import { firstTileOf, height, paddedWidth, width } from "./frame";
import {
  amounts,
  defence,
  entrench,
  headcount,
  holder,
  incoming,
  mapHeight,
  mapWidth,
  newcomers,
  wounds,
} from "./host";
import { addressOf, addTo, bytesEqual, loadTwoDoubles, storeTwoInts, widenBytes } from "./vectors";

export function clearIncoming<Amount>(): void {
  memory.fill(incoming, 0, height * paddedWidth * sizeof<Amount>());
}

/** Adds the player's volley to all tiles but their own. */
export function collect<Amount>(player: i32, row: i32): void {
  const holders = holder + firstTileOf(row);
  const from = addressOf<Amount>(amounts, firstEntryOf(row));
  const to = addressOf<Amount>(incoming, row * paddedWidth);
  for (let column = 0; column < width; column += 16 / sizeof<Amount>()) {
    const isOwn = widenBytes<Amount>(bytesEqual(holders + column, player));
    addTo<Amount>(
      addressOf<Amount>(to, column),
      v128.andnot(v128.load(addressOf<Amount>(from, column)), isOwn),
    );
  }
}

/** Takes each tile's defence off its incoming fire, and divides the rest. Says if anyone is hurt. */
export function assessWounds<Amount>(): bool {
  const zero = f64x2.splat(0);
  const perEntrenched = f64x2.splat(entrench);
  const lethal = f64x2.splat(i32.MAX_VALUE);
  let anyWound = zero;
  memory.fill(wounds, 0, mapWidth * mapHeight * sizeof<i32>());
  // Tiles go two at a time, so an odd width writes a wound for one tile beyond the frame. That tile
  // has no units, or else it starts the map's next row, whose own pass overwrites it.
  for (let row = 0; row < height; row++) {
    const firstTile = firstTileOf(row);
    const fire = addressOf<Amount>(incoming, row * paddedWidth);
    for (let column = 0; column < width; column += 2) {
      const tile = firstTile + column;
      const units = v128.load16x4_u(addressOf<u16>(headcount, tile));
      const entrenched = i32x4.sub(units, v128.load16x4_u(addressOf<u16>(newcomers, tile)));
      const blocked = f64x2.add(
        loadTwoDoubles<i32>(addressOf<i32>(defence, tile)),
        f64x2.mul(f64x2.convert_low_i32x4_s(entrenched), perEntrenched),
      );
      const unblocked = f64x2.sub(loadTwoDoubles<Amount>(addressOf<Amount>(fire, column)), blocked);
      const count = f64x2.convert_low_i32x4_s(units);
      const isHurt = v128.and(f64x2.gt(unblocked, zero), f64x2.gt(count, zero));
      const wound = v128.and(f64x2.pmin(f64x2.floor(f64x2.div(unblocked, count)), lethal), isHurt);
      anyWound = v128.or(anyWound, wound);
      storeTwoInts(addressOf<i32>(wounds, tile), wound);
    }
  }
  return v128.any_true(anyWound);
}
