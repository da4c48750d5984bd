import { createNoise2D } from "simplex-noise";
import { NO_TILE, type Tile } from "../../grid/grid.ts";
import { randomFraction } from "../../world/random.ts";
import { type Draft, moveCostAt, paint, type River } from "./draft.ts";
import { imagesOf, lengthOf, type Point, pointOf, tileAt } from "./symmetry.ts";

/** The course is traced in steps of this many tiles. */
const STEP = 0.25;
/** How far the river strays from a straight line, and how long a bend is, in sides of the map. */
const SWING = 0.11;
const BEND = 0.42;
/** A crossing may be this many tiles longer than the river is wide. */
const SLACK = 2;
const AXES: readonly Point[] = [
  [1, 0],
  [0, 1],
];

/**
 * Lays the river and its crossings. `home` is the first player's. Gives the banks at the ends of
 * the first kind of crossing, to which roads should lead.
 */
export function layRiver(draft: Draft, river: River, home: Tile): Tile[] {
  const course = traceCourse(draft, home).map((point) => imagesOf(draft.plan.players, point));
  for (const point of course.flat()) flood(draft, river, point);

  const banks: Tile[] = [];
  const stride = Math.round(river.spacing / STEP);
  for (let from = Math.floor(stride * 0.4), count = 0; from < course.length; from += stride) {
    // Where the river runs through a lake, the crossing moves downstream.
    for (const points of course.slice(from, from + stride / 2)) {
      const spans = points.map((point) => spanAt(draft, river, point));
      if (spans.some((span) => span.length === 0)) continue;
      const kind = river.crossings[count++ % river.crossings.length];
      const distinct = draft.plan.players === 3 ? spans : spans.slice(0, 1);
      for (const span of distinct) {
        for (const tile of span.slice(1, -1)) paint(draft, tile, kind);
        if (kind === river.crossings[0]) banks.push(span[0], span[span.length - 1]);
      }
      break;
    }
  }
  return banks;
}

/** One arm, from the middle of the map to beyond its edge. */
function traceCourse({ plan: { grid, players }, random }: Draft, home: Tile): Point[] {
  const [x, y] = pointOf(grid, home);
  const towards: Point = players === 2 ? [x, -y] : players === 3 ? [-x, -y] : [0, -1];
  const length = lengthOf(towards) || 1;
  const [across, down] = [towards[0] / length, towards[1] / length];
  const side = Math.min(grid.width, grid.height);
  const noise = createNoise2D(() => randomFraction(random));
  // Noise is 0 at the origin, so the arms meet in the middle.
  const swing = (along: number): number =>
    side * SWING * (noise(along / (side * BEND), 0) + 0.2 * noise(0, along / 6));
  return Array.from({ length: (grid.width + grid.height) / 2 / STEP }, (_, step): Point => {
    const [along, aside] = [step * STEP, swing(step * STEP)];
    return [along * across - aside * down, along * down + aside * across];
  });
}

function flood(draft: Draft, { terrain, width }: River, [x, y]: Point): void {
  const { grid } = draft.plan;
  // Any narrower, and it would be drawn as a chain of ponds.
  const radius = Math.max(0.75, width / 2);
  const most = Math.ceil(radius);
  for (let down = -most; down <= most; down++) {
    for (let across = -most; across <= most; across++) {
      const tile = tileAt(grid, [x + across, y + down]);
      if (tile === NO_TILE) continue;
      const [u, v] = pointOf(grid, tile);
      if ((u - x) * (u - x) + (v - y) * (v - y) <= radius * radius) paint(draft, tile, terrain);
    }
  }
}

/** The shortest straight line over the river with a bank at each end, or none. */
function spanAt(draft: Draft, river: River, [x, y]: Point): Tile[] {
  const longest = Math.ceil(river.width) + SLACK;
  const toBank = ([across, down]: Point, sign: number): Tile[] | null => {
    const tiles: Tile[] = [];
    for (let step = 0; step <= longest; step++) {
      const tile = tileAt(draft.plan.grid, [x + sign * step * across, y + sign * step * down]);
      if (tile === NO_TILE) return null;
      const kind = draft.terrain[tile];
      tiles.push(tile);
      if (kind === river.terrain) continue;
      const isCrossing = kind !== draft.plan.openGround && river.crossings.includes(kind);
      return step > 0 && !isCrossing && moveCostAt(draft, tile) > 0 ? tiles : null;
    }
    return null;
  };
  const spans = AXES.map((axis) => {
    const [ahead, behind] = [toBank(axis, 1), toBank(axis, -1)];
    return ahead && behind ? [...ahead.toReversed(), ...behind.slice(1)] : [];
  });
  const fitting = spans.filter(({ length }) => length > 0 && length - 2 <= longest);
  return fitting.sort((a, b) => a.length - b.length)[0] ?? [];
}
