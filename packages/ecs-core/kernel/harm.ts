import { archetypes, dead, hitPoints, tiles, wounds } from "./host";
import { addressOf, bytesEqual, widenBytes } from "./vectors";

const UNIT_ARCHETYPE: i32 = 1;

/** Takes their tiles' wounds off the units in the first `rows` rows. Lists the dead, and counts them. */
export function harmUnits(rows: i32): i32 {
  const woundTable = wounds;
  let deaths = 0;
  // The last vector may reach into rows of an earlier batch.
  store<i32>(archetypes + rows, 0);
  for (let row = 0; row < rows; row += 4) {
    const places = addressOf<i32>(tiles, row);
    let lost = v128.load32_zero(addressOf<i32>(woundTable, load<i32>(places)));
    lost = i32x4.replace_lane(lost, 1, load<i32>(addressOf<i32>(woundTable, load<i32>(places, 4))));
    lost = i32x4.replace_lane(lost, 2, load<i32>(addressOf<i32>(woundTable, load<i32>(places, 8))));
    lost = i32x4.replace_lane(
      lost,
      3,
      load<i32>(addressOf<i32>(woundTable, load<i32>(places, 12))),
    );
    const isUnit = widenBytes<i32>(bytesEqual(archetypes + row, UNIT_ARCHETYPE));
    const left = i32x4.sub(v128.load(addressOf<i32>(hitPoints, row)), v128.and(lost, isUnit));
    v128.store(addressOf<i32>(hitPoints, row), left);
    const isDead = v128.andnot(isUnit, i32x4.gt_s(left, i32x4.splat(0)));
    for (let lanes = i32x4.bitmask(isDead); lanes; lanes &= lanes - 1) {
      store<i32>(addressOf<i32>(dead, deaths++), row + ctz(lanes));
    }
  }
  return deaths;
}
