import type { Grid } from "./grid.ts";

/** A rectangle of tiles. `right` and `bottom` are its last column and row. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function areaOf({ left, top, right, bottom }: Bounds): number {
  return (right - left + 1) * (bottom - top + 1);
}

/**
 * A summed-area table turned by 45 degrees. It sums the marks in a diamond with four reads, and
 * adds to every tile of that diamond with four writes, however wide the diamond is.
 *
 * Each entry stands for the cone that opens upwards from it, and a diamond is four such cones:
 * bottom - left - right + top. The side cones start between tiles, so each row of `width` tiles
 * is followed by a row of `width + 1` corners:
 *
 *       t t t      A cone is the two cones diagonally above it, less the one two rows above,
 *      c c c c     which both of them hold. One sweep down sums the marks in every cone, and
 *       t t t      one sweep up hands what was added to a cone to all the tiles in it.
 *
 * The `| 0` and `Math.imul` here spare the hot loops their overflow checks.
 */
export class DiamondTable {
  readonly marks: Int32Array;
  readonly amounts: Float64Array;
  /** The first column of the frame, and how many it has. */
  left = 0;
  width = 0;
  /** The distance from an entry to that of the tile below. */
  stride = 0;
  /** Rows above and below the frame, for the diamonds that stick out. */
  private readonly margin: number;
  private origin = 0;
  private start = 0;
  private end = 0;

  constructor({ width, height }: Grid, greatestRadius: number) {
    this.margin = greatestRadius + 1;
    const entries = (height + 2 * this.margin + 1) * (2 * width + 1);
    this.marks = new Int32Array(entries);
    this.amounts = new Float64Array(entries);
  }

  /** Drops all marks. The new ones, and the centre of every diamond, must lie within the bounds. */
  frame({ left, top, right, bottom }: Bounds): void {
    this.left = left;
    this.width = right - left + 1;
    this.stride = 2 * this.width + 1;
    this.start = this.margin * this.stride;
    this.origin = this.start - top * this.stride - left;
    this.end = this.start + (bottom - top + this.margin) * this.stride;
    this.marks.fill(0, 0, this.end);
  }

  /** Where a tile's mark and amount are. */
  entry(x: number, y: number): number {
    return (this.origin + Math.imul(y, this.stride) + x) | 0;
  }

  /** Turns the tiles' marks into the cones' sums. */
  sumMarks(): void {
    const { marks, stride, width, end } = this;
    for (let row = this.start; row < end; row = (row + stride) | 0) {
      const corners = (row + width) | 0;
      let upperLeft = marks[corners - stride];
      let previous = upperLeft;
      for (let at = row; at < corners; at = (at + 1) | 0) {
        const upperRight = marks[(at - width) | 0];
        const cone = (marks[at] + upperLeft + upperRight - marks[(at - stride) | 0]) | 0;
        marks[at] = cone;
        marks[(at + width) | 0] = (previous + cone - upperLeft) | 0;
        upperLeft = upperRight;
        previous = cone;
      }
      marks[corners + width] = previous;
    }
  }

  marksWithin(x: number, y: number, radius: number): number {
    const { marks, stride, width } = this;
    const centre = this.entry(x, y);
    const column = x - this.left;
    const rise = Math.imul(radius, stride);
    return (
      (marks[(centre + rise) | 0] -
        marks[leftCone(centre, column, radius, width)] -
        marks[rightCone(centre, column, radius, width)] +
        marks[(centre - rise - stride) | 0]) |
      0
    );
  }

  clearAmounts(): void {
    this.amounts.fill(0, this.start, this.end + this.stride);
  }

  /** Turns the cones' amounts into the tiles' totals. What was added above the frame is never read. */
  sumAmounts(): void {
    const { amounts, stride, width, start } = this;
    for (let row = this.end - stride; row >= start; row = (row - stride) | 0) {
      const corners = (row + width) | 0;
      let lowerLeft = amounts[corners];
      let previous = lowerLeft;
      for (let at = row; at < corners; at = (at + 1) | 0) {
        const lowerRight = amounts[(at + width + 1) | 0];
        const total = amounts[at] + lowerLeft + lowerRight - amounts[(at + stride) | 0];
        amounts[at] = total;
        amounts[(at - width - 1) | 0] += previous + total - lowerLeft;
        lowerLeft = lowerRight;
        previous = total;
      }
      amounts[row - 1] += previous;
    }
  }
}

/** A cone that starts beyond the side is slid up along its own edge until it meets the frame. */
export function leftCone(centre: number, column: number, radius: number, width: number): number {
  const overhang = (radius - column) | 0;
  const cone = (centre - width - 1 - radius) | 0;
  return (cone - Math.imul(overhang & ~(overhang >> 31), width << 1)) | 0;
}

export function rightCone(centre: number, column: number, radius: number, width: number): number {
  const overhang = (column + radius + 1 - width) | 0;
  const cone = (centre - width + radius) | 0;
  return (cone - Math.imul(overhang & ~(overhang >> 31), (width + 1) << 1)) | 0;
}
