import type { Frame } from "@salient/renderer";
import { fill, oval, stroke } from "@salient/shell/board";
import { css } from "../colour.ts";
import { CELL, type Landscape, stained } from "./landscape.ts";
import { LOOKS } from "./looks.ts";
import { chance } from "./scatter.ts";
import { STEPS } from "./ways.ts";

type Context = CanvasRenderingContext2D;

const HALF = CELL / 2;
/** A road's round ends reach this far into the next cell, and so smooth its bends. */
const OVERHANG = 16;
const TIMBER = 0x4a3421;

/** The pictures that `wayTiles` places. */
export function wayFrames({ styles }: Landscape): Record<string, Frame> {
  const frames: Record<string, Frame> = {};
  const add = (name: string, paint: (context: Context) => void, isUpright = false): void => {
    const side = CELL + 2 * OVERHANG;
    frames[name] = {
      width: side,
      height: side,
      paint(context: Context): void {
        context.translate(side / 2, side / 2);
        if (isUpright) context.transform(0, 1, 1, 0, 0, 0);
        paint(context);
      },
    };
  };
  for (const [terrain, style] of styles.entries()) {
    const colour = css(stained(LOOKS[style.look].colour, style));
    if (style.look === "track") {
      for (let links = 0; links < 16; links++) {
        add(`verge ${links}`, (context) => stroke(context, css(0x8f8857), 27, roadOf(links)));
        add(`${terrain} ${links}`, (context) => paintRoad(context, colour, links));
      }
      add(`${terrain} square`, (context) => fill(context, colour, "M-32-32h64v64h-64z"));
    } else if (style.look === "bridge" || style.look === "ford") {
      const paint = style.look === "bridge" ? paintBridge : paintStones;
      for (const isUpright of [false, true])
        add(
          `${terrain} ${isUpright ? "down" : "across"}`,
          (context) => paint(context, colour),
          isUpright,
        );
    }
  }
  return frames;
}

/** A bend cuts its corner, so that a staircase of tiles is one slanting road. */
function roadOf(links: number): string {
  const ends = STEPS.filter((_, side) => links & (1 << side)).map(
    ([across, down]) => `${across * HALF} ${down * HALF}`,
  );
  return ends.length === 2
    ? `M${ends.join("L")}`
    : `M0 0h0.1${ends.map((end) => `M0 0L${end}`).join("")}`;
}

function paintRoad(context: Context, colour: string, links: number): void {
  stroke(context, colour, 22, roadOf(links));
  context.globalCompositeOperation = "source-atop";
  for (let pebble = 0; pebble < 70; pebble++) {
    const [x, y, size] = [0, 1, 2].map((salt) => chance(links, pebble, salt));
    const shade = pebble % 3 ? css(0x8a7550, 0.3) : css(0xfff6dc, 0.55);
    fill(context, shade, oval((x - 0.5) * CELL * 1.4, (y - 0.5) * CELL * 1.4, 1 + size * 1.8, 0.9));
  }
  context.globalCompositeOperation = "source-over";
}

function paintBridge(context: Context, colour: string): void {
  fill(context, css(0x123a4a, 0.3), "M-32-14h64v41h-64z");
  fill(context, colour, "M-40-19h80v38h-80z");
  for (let x = -40; x < 40; x += 8) {
    fill(context, css(TIMBER, 0.2 * chance(x & 63, 1)), `M${x}-19h8v38h-8z`);
    stroke(context, css(TIMBER, 0.55), 1, `M${x}-19v38`);
  }
  for (const y of [-19, 19]) {
    stroke(context, css(TIMBER), 5.5, `M-38 ${y}h76`);
    stroke(context, css(0xd9b47c), 2.2, `M-42 ${y - 0.6}h84`);
    for (const x of [-32, 0, 32]) {
      fill(context, css(TIMBER), oval(x, y, 4.6));
      fill(context, css(0xe6c690), oval(x - 0.4, y - 0.6, 2.7));
    }
  }
}

function paintStones(context: Context): void {
  for (let stone = 0; stone < 8; stone++) {
    const x = -28 + stone * 8 + chance(stone, 1) * 3;
    const y = (stone % 2 ? 9 : -9) + (chance(stone, 2) - 0.5) * 8;
    const size = 4.2 + chance(stone, 3) * 2;
    fill(context, css(0xffffff, 0.55), oval(x, y + 1, size + 2.6, size + 1.6));
    fill(context, css(0x6a675c), oval(x, y + 0.6, size + 0.8, size));
    fill(context, css(0xcdc6b2), oval(x - 0.5, y - 0.4, size - 0.5, size - 1.3));
  }
}
