import type { Frame } from "@salient/renderer";
import { fill, oval, rect, stroke } from "@salient/shell/board";
import { css, INK, WHITE } from "../colour.ts";
import { autotile, chamfered, MASKS, type Stop, sample, tabulate } from "../terrain/autotile.ts";
import { CELL } from "../terrain/landscape.ts";

export const MARK_RESOLUTION = 2;
/** The width of the `line` frame's stroke, and the length of the frame. */
export const LINE_SIZE = 8;

/** A white sign with a dark edge, around the origin, to be tinted. */
function sign(size: number, path: string, width = 0): Frame {
  const paint = (context: CanvasRenderingContext2D): void => {
    context.translate(size / 2, size / 2);
    stroke(context, css(INK, 0.8), width + 4, path);
    if (width) stroke(context, css(WHITE), width, path);
    else fill(context, css(WHITE), path);
  };
  return { width: size, height: size, paint };
}

const TERRITORY_TINT = 0.11;

const REGION_RAMPS = {
  /** Stops short of the true edge, so that two sides' borders lie side by side. */
  border: [
    [0.5, 0x555555, 0],
    [0.515, 0x555555, 0.7],
    [0.535, 0x777777, 0.9],
    [0.545, WHITE, 1],
    [0.615, WHITE, 1],
    [0.63, WHITE, 0.42],
    [0.97, WHITE, TERRITORY_TINT],
  ],
  /** Where a territory ends at the sea, a faint line is enough. */
  shore: [
    [0.545, WHITE, 0],
    [0.56, WHITE, 0.6],
    [0.6, WHITE, 0.6],
    [0.615, WHITE, 0.1],
    [0.97, WHITE, TERRITORY_TINT],
  ],
  shade: [
    [0.44, WHITE, 0],
    [0.48, WHITE, 0.4],
  ],
  reach: [
    [0.44, INK, 0],
    [0.46, INK, 0.4],
    [0.475, WHITE, 1],
    [0.525, WHITE, 1],
    [0.54, WHITE, 0.3],
    [0.97, WHITE, 0.1],
  ],
} satisfies Record<string, Stop[]>;

export type RegionStyle = keyof typeof REGION_RAMPS;

function regionFrames(): [string, Frame][] {
  const depths = MASKS.map((mask) => sample(chamfered(mask), CELL * MARK_RESOLUTION));
  return Object.entries(REGION_RAMPS).flatMap(([style, ramp]) => {
    const colours = tabulate(ramp);
    return MASKS.map((mask): [string, Frame] => [
      `${style} ${mask}`,
      autotile(colours, depths[mask - 1]),
    ]);
  });
}

/** The pictures of the overlays. */
export function markFrames(): Record<string, Frame> {
  return {
    ...Object.fromEntries(regionFrames()),
    selection: sign(88, rect(-35, -35, 70, 70, 20), 6),
    hover: sign(80, "M-32-16v-16h16M16-32h16v16M32 16v16H16M-16 32h-16V16", 4),
    reticle: sign(128, `${oval(0, 0, 44)}M0-58v28M0 30v28M-58 0h28M30 0h28M0 0h.1`, 5),
    arrow: sign(40, "M15 0-12 14-6 0-12-14z"),
    flag: { ...sign(64, "M-15 28v-56h3l34 13-34 13v30z"), anchor: { x: 18, y: 54 } },
    site: {
      width: CELL,
      height: CELL,
      paint(context: CanvasRenderingContext2D): void {
        fill(context, css(WHITE, 0.3), rect(5, 5, 54, 54, 8));
        stroke(context, css(WHITE, 0.75), 2, rect(5, 5, 54, 54, 8));
      },
    },
    hatch: {
      width: CELL,
      height: CELL,
      seamless: true,
      paint(context: CanvasRenderingContext2D): void {
        fill(context, css(WHITE, 0.4), rect(0, 0, CELL, CELL));
        for (let x = 0; x <= 2 * CELL; x += CELL / 2)
          stroke(context, css(WHITE, 0.7), 7, `M${x + 8} -8l-80 80`);
      },
    },
    // The clear rows above and below smooth a slanted line's edges.
    line: {
      width: LINE_SIZE,
      height: 2 * LINE_SIZE,
      seamless: true,
      paint: (context) => fill(context, css(WHITE), rect(0, LINE_SIZE / 2, LINE_SIZE, LINE_SIZE)),
    },
  };
}
