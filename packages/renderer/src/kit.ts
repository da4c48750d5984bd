import { Atlas, createCanvas, type Frame } from "./atlas.ts";

/** The size at which glyphs are painted, in world units. */
export const GLYPH_SIZE = 24;
export const GLYPH_PADDING = 3;
export const GLYPH_FONT = `700 ${GLYPH_SIZE}px Rajdhani, "Arial Narrow", sans-serif`;
export const GLYPHS = `${String.fromCharCode(...Array.from({ length: 95 }, (_, i) => 32 + i))}×−`;
/** The width and height of each round frame of the kit. */
export const KIT_SIZE = 32;

const RADIUS = KIT_SIZE / 2;

/**
 * The white pictures that labels, bars and effects tint: `solid`, `disc`, `glow`, `ring`, `puff`,
 * `flash`, `streak`, and one for each glyph.
 */
export function paintKit(): Atlas {
  const ruler = createCanvas(1, 1);
  ruler.font = GLYPH_FONT;
  const glyphs = [...GLYPHS].map((text) => [text, glyph(text, ruler.measureText(text).width)]);
  return new Atlas({ ...SHAPES, ...Object.fromEntries(glyphs) }, 3);
}

function glyph(text: string, advance: number): Frame {
  const width = Math.ceil(advance) + 2 * GLYPH_PADDING;
  const height = GLYPH_SIZE + 2 * GLYPH_PADDING;
  const paint = (context: CanvasRenderingContext2D): void => {
    context.font = GLYPH_FONT;
    context.textAlign = "center";
    const baseline = (height + context.measureText("0").actualBoundingBoxAscent) / 2;
    context.strokeStyle = "#121821";
    context.lineWidth = 4.5;
    context.strokeText(text, width / 2, baseline);
    context.fillText(text, width / 2, baseline);
  };
  return white(paint, width, height);
}

function white(paint: Frame["paint"], width = KIT_SIZE, height = KIT_SIZE): Frame {
  return {
    width,
    height,
    paint(context: CanvasRenderingContext2D): void {
      context.fillStyle = context.strokeStyle = "#fff";
      paint(context);
    },
  };
}

function circle(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

const SHAPES: Record<string, Frame> = {
  solid: { ...white((context) => context.fillRect(0, 0, 8, 8), 8, 8), seamless: true },
  disc: white((context) => context.fill(circle(RADIUS, RADIUS, RADIUS - 0.5))),
  ring: white((context) => {
    context.lineWidth = 2;
    context.stroke(circle(RADIUS, RADIUS, RADIUS - 1.5));
  }),
  glow: white((context) => {
    const fade = context.createRadialGradient(RADIUS, RADIUS, 0, RADIUS, RADIUS, RADIUS);
    fade.addColorStop(0, "#ffff");
    fade.addColorStop(0.4, "#fff8");
    fade.addColorStop(1, "#fff0");
    context.fillStyle = fade;
    context.fillRect(0, 0, KIT_SIZE, KIT_SIZE);
  }),
  puff: white((context) => {
    const lobes = [circle(10, 19, 8), circle(22, 19, 8.5), circle(15, 11, 9), circle(16, 22, 8)];
    context.fillStyle = "#cfcfcf";
    for (const lobe of lobes) context.fill(lobe);
    context.globalCompositeOperation = "source-atop";
    context.translate(-1.5, -3);
    context.fillStyle = "#fff";
    for (const lobe of lobes) context.fill(lobe);
  }),
  flash: white((context) =>
    context.fill(
      new Path2D("M16 0l3 10 8-5-5 8 10 3-10 3 5 8-8-5-3 10-3-10-8 5 5-8-10-3 10-3-5-8 8 5z"),
    ),
  ),
  streak: white((context) => {
    const fade = context.createLinearGradient(0, 0, KIT_SIZE, 0);
    fade.addColorStop(0, "#fff0");
    fade.addColorStop(0.7, "#ffff");
    context.fillStyle = fade;
    context.fill(new Path2D("M0 10L27 0Q32 4 32 16T27 32L0 22z"));
  }),
};
