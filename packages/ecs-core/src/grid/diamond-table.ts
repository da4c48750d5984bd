import type { Grid } from "./grid.ts";

/**
 * A summed-area table turned by 45 degrees. It counts the marks in a diamond with four reads, or
 * adds to every tile of a diamond with four writes, however wide the diamond is.
 *
 * A sweep makes each entry the sum of the cone that opens upwards from it, and a diamond is four
 * such cones: bottom - left - right + top. The side cones start between two tiles, so each row of
 * `width` tiles is followed by a row of `width + 1` corners:
 *
 *       t t t      Every entry lies below two others, and two rows below a third, so
 *      c c c c         entry += above-left + above-right - two-above
 *       t t t      A cone that starts beyond a side is slid along its edge until it meets the map.
 */
export class DiamondTable {
  private readonly width: number;
  private readonly height: number;
  private readonly stride: number;
  /** Rows above and below the map, for the diamonds that stick out. */
  private readonly margin: number;
  private readonly origin: number;
  private readonly sums: Float64Array;

  constructor({ width, height }: Grid, greatestRadius: number) {
    this.width = width;
    this.height = height;
    this.stride = 2 * width + 1;
    this.margin = greatestRadius;
    this.origin = (greatestRadius + 1) * this.stride;
    this.sums = new Float64Array(2 * this.origin + height * this.stride);
  }

  /** How many entries a sweep visits. */
  get area(): number {
    return (this.height + this.margin) * this.stride;
  }

  clear(): void {
    this.sums.fill(0);
  }

  mark(x: number, y: number): void {
    this.sums[this.origin + y * this.stride + x] = 1;
  }

  /** Call it between `mark` and `countMarks`. */
  sweepMarks(): void {
    this.sweep(0, this.height + this.margin);
  }

  countMarks(x: number, y: number, radius: number): number {
    const { sums, stride, width } = this;
    const centre = this.origin + y * stride + x;
    const beyondLeft = Math.max(0, radius - x);
    const beyondRight = Math.max(0, x + radius + 1 - width);
    const corner = centre - stride + width;
    return (
      sums[centre + radius * stride] -
      sums[corner - radius - beyondLeft * (stride - 1)] -
      sums[corner + radius + 1 - beyondRight * (stride + 1)] +
      sums[centre - (radius + 1) * stride]
    );
  }

  addToDiamond(x: number, y: number, radius: number, amount: number): void {
    const { sums, stride, width } = this;
    const centre = this.origin + y * stride + x;
    const beyondLeft = Math.max(0, radius - x);
    const beyondRight = Math.max(0, x + radius + 1 - width);
    const corner = centre + width;
    sums[centre - radius * stride] += amount;
    sums[corner - radius + beyondLeft * (stride + 1)] -= amount;
    sums[corner + radius + 1 + beyondRight * (stride - 1)] -= amount;
    sums[centre + (radius + 1) * stride] += amount;
  }

  /** Call it between `addToDiamond` and `totalAt`. */
  sweepAmounts(): void {
    this.sweep(-this.margin, this.height);
  }

  totalAt(x: number, y: number): number {
    return this.sums[this.origin + y * this.stride + x];
  }

  private sweep(firstRow: number, endRow: number): void {
    const { sums, stride, width, origin } = this;
    for (
      let start = origin + firstRow * stride;
      start < origin + endRow * stride;
      start += stride
    ) {
      const corners = start + width;
      for (let at = start; at < corners; at++) {
        sums[at] += sums[at - width - 1] + sums[at - width] - sums[at - stride];
      }
      sums[corners] += sums[start];
      for (let at = corners + 1; at < corners + width; at++) {
        sums[at] += sums[at - width - 1] + sums[at - width] - sums[at - stride];
      }
      sums[corners + width] += sums[corners - 1];
    }
  }
}
