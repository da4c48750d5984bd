// `chooseStep` of `src/grid/steps.ts`, for every tile of the fields.
import { CELL, Cell, cellAt, unreached } from "./flow-fields";
import { fields, mapHeight, mapWidth, xs, ys } from "./host";

const EAST: i32 = 0;
const SOUTH: i32 = 1;
const WEST: i32 = 2;
const NORTH: i32 = 3;
const ARRIVED: i32 = -1;
const BLOCKED: i32 = -2;

/**
 * Writes a byte for each lane of each tile, over the cells that it has passed. Says whether both parts
 * of every cost had room for one more step, since else one may have overflowed.
 */
export function choose<Cost, Signed>(lowBits: i32, dearestStep: i32): bool {
  const row = cellAt(0, 1) - cellAt(0, 0);
  const low = v128.splat<Cost>(lowBits as Cost);
  const none = v128.splat<Cost>(unreached<Cost>());
  let highest = i32x4.splat(0);
  let highestLow = highest;
  for (let y = 0, to = fields; y < mapHeight; y++) {
    const down = v128.sub<Signed>(loadGoals<Signed>(ys), lanesOf<Signed>(y));
    let across = loadGoals<Signed>(xs);
    const end = cellAt(mapWidth, y);
    for (let cell = cellAt(0, y); cell !== end; cell += CELL, to += 16 / sizeof<Cost>()) {
      const costs = v128.load(cell);
      const left = v128.sub<Cost>(costs, v128.load_splat<Cost>(cell, offsetof<Cell>("step")));
      const direction = inline.always(directionOf<Signed>(cell, row, left, across, down));
      const steps = inline.always(orEnding<Signed>(direction, left, low));
      const shorts = sizeof<Cost>() === 2 ? steps : i16x8.narrow_i32x4_s(steps, steps);
      v128.store64_lane(to, i8x16.narrow_i16x8_s(shorts, shorts), 0);
      const reached = v128.andnot(costs, v128.eq<Cost>(costs, none));
      highest = v128.max<Cost>(highest, reached);
      highestLow = v128.max<Cost>(highestLow, v128.and(reached, low));
      across = v128.sub<Signed>(across, lanesOf<Signed>(1));
    }
  }
  const isFull = v128.or(
    v128.ge<Cost>(highest, v128.andnot(v128.sub<Cost>(none, v128.add<Cost>(low, low)), low)),
    v128.ge<Cost>(highestLow, lanesOf<Cost>(max(0, lowBits - dearestStep))),
  );
  return !v128.any_true(isFull);
}

function directionOf<Signed>(cell: i32, row: i32, left: v128, across: v128, down: v128): v128 {
  const zero = i32x4.splat(0);
  const east = v128.eq<Signed>(v128.load(cell + CELL), left);
  const west = v128.eq<Signed>(v128.load(cell - CELL), left);
  const south = v128.eq<Signed>(v128.load(cell + row), left);
  const north = v128.eq<Signed>(v128.load(cell - row), left);

  // A comparison gives -1 where it holds, which turns the "more than" around it into "at least".
  const prefersEast = v128.gt<Signed>(across, v128.lt<Signed>(down, zero));
  const prefersSouth = v128.gt<Signed>(down, v128.gt<Signed>(across, zero));
  const lead = v128.sub<Signed>(v128.abs<Signed>(across), v128.abs<Signed>(down));
  const isHorizontal = v128.gt<Signed>(lead, v128.eq<Signed>(across, down));

  const goesEast = v128.bitselect(east, v128.not(west), prefersEast);
  const goesSouth = v128.bitselect(south, v128.not(north), prefersSouth);
  const goesSideways = v128.bitselect(
    v128.or(v128.bitselect(east, west, prefersEast), v128.not(v128.or(south, north))),
    v128.andnot(v128.or(east, west), v128.bitselect(south, north, prefersSouth)),
    isHorizontal,
  );
  return v128.bitselect(
    v128.bitselect(lanesOf<Signed>(EAST), lanesOf<Signed>(WEST), goesEast),
    v128.bitselect(lanesOf<Signed>(SOUTH), lanesOf<Signed>(NORTH), goesSouth),
    goesSideways,
  );
}

/** A way ends where nothing is left to pay: at the goal, or at an obstacle. */
function orEnding<Signed>(direction: v128, left: v128, low: v128): v128 {
  const zero = i32x4.splat(0);
  const hasArrived = v128.eq<Signed>(left, zero);
  const ending = v128.bitselect(lanesOf<Signed>(ARRIVED), lanesOf<Signed>(BLOCKED), hasArrived);
  return v128.bitselect(ending, direction, v128.eq<Signed>(v128.and(left, low), zero));
}

function lanesOf<Lane>(value: i32): v128 {
  return v128.splat<Lane>(value as Lane);
}

function loadGoals<Signed>(shorts: i32): v128 {
  return sizeof<Signed>() === 2 ? v128.load(shorts) : v128.load16x4_s(shorts);
}
