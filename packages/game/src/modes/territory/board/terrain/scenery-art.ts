import type { Frame } from "@salient/renderer";
import { fill, oval, stroke } from "@salient/shell/board";
import { css, mix } from "../colour.ts";

/** Gives the variant's own numbers from 0 to 1. */
export type Dice = () => number;
type Context = CanvasRenderingContext2D;

const SHADOW = css(0x1c3326, 0.28);

/** A picture whose foot is the origin, `up` above it and `down` below. Light comes from the upper left. */
function standing(
  width: number,
  up: number,
  down: number,
  paint: (context: Context, roll: Dice) => void,
): (roll: Dice) => Frame {
  return (roll) => ({
    width,
    height: up + down,
    anchor: { x: width / 2, y: up },
    paint(context: Context): void {
      context.translate(width / 2, up);
      paint(context, roll);
    },
  });
}

function downwards(
  context: Context,
  top: number,
  bottom: number,
  colours: readonly string[],
): CanvasGradient {
  const gradient = context.createLinearGradient(0, top, 0, bottom);
  for (const [index, colour] of colours.entries())
    gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

function oak(context: Context, roll: Dice): void {
  const leaf = mix(0x4f9146, 0x86a844, roll() ** 2);
  const size = 0.85 + roll() * 0.25;
  context.scale(size, size);
  const lobes = [
    [-8, -14, 8],
    [8, -14, 8],
    [0, -11, 8],
    [-4, -22, 8.5],
    [5, -21, 8],
  ];
  const crown = (shrink: number, dx: number, dy: number): string =>
    lobes
      .map(([x, y, radius]) => oval(x * shrink + dx, (y + 17) * shrink - 17 + dy, radius * shrink))
      .join("");
  fill(context, SHADOW, oval(5, -1, 15, 6));
  stroke(context, css(0x5b4028), 4, "M0 0v-8");
  stroke(context, css(0x27482e), 2.4, crown(1, 0, 0));
  fill(context, css(mix(leaf, 0x1f4a38, 0.5)), crown(1, 0, 0));
  fill(context, css(leaf), crown(0.82, -1.6, -2.4));
  fill(context, css(mix(leaf, 0xe2ec8a, 0.4)), crown(0.42, -4, -6.5));
}

function pine(context: Context, roll: Dice): void {
  const needle = mix(0x3b8052, 0x55924d, roll());
  const size = 0.85 + roll() * 0.28;
  context.scale(size, size);
  fill(context, SHADOW, oval(5, -1, 13, 5));
  stroke(context, css(0x5b4028), 3.5, "M0 0v-6");
  for (const [foot, half, height] of [
    [-5, 13, 17],
    [-13, 10.5, 15],
    [-21, 7.5, 14],
  ]) {
    const tier = `M${-half} ${foot}L0 ${foot - height}L${half} ${foot}Q0 ${foot + 5} ${-half} ${foot}z`;
    stroke(context, css(0x1f4030), 2.2, tier);
    fill(context, css(mix(needle, 0xc4e08a, (-foot - 3) / 80)), tier);
    fill(
      context,
      css(0x14382f, 0.45),
      `M0 ${foot - height}L${half} ${foot}Q${half / 2} ${foot + 2.5} 1.5 ${foot + 2.5}z`,
    );
  }
}

function mound(context: Context, x: number, y: number, half: number, height: number): void {
  const top = y - height;
  const ridge = `M${x - half} ${y}C${x - half * 0.6} ${y - height * 0.45} ${x - half * 0.45} ${top} ${x} ${top}S${x + half * 0.6} ${y - height * 0.45} ${x + half} ${y}`;
  const foot = `Q${x} ${y + 14} ${x - half} ${y}z`;
  fill(
    context,
    downwards(context, top, y + 7, [css(0xdfd78a), css(0xc6c172), css(0xbab56a), css(0xbab56a, 0)]),
    ridge + foot,
  );
  const shade = `M${x} ${top}C${x + half * 0.45} ${top} ${x + half * 0.6} ${y - height * 0.45} ${x + half} ${y}Q${x + half * 0.5} ${y + 7} ${x - half * 0.1} ${y + 6}Q${x + half * 0.45} ${y - height * 0.3} ${x} ${top}z`;
  fill(
    context,
    downwards(context, top, y + 7, [css(0x77803f, 0.6), css(0x77803f, 0.55), css(0x77803f, 0.05)]),
    shade,
  );
  stroke(
    context,
    downwards(context, top, y, [css(0x676634, 0.85), css(0x676634, 0.6), css(0x676634, 0)]),
    1.5,
    ridge,
  );
}

function hill(context: Context, roll: Dice): void {
  const side = roll() < 0.5 ? -1 : 1;
  if (roll() < 0.6) mound(context, side * 14, -14, 22 + roll() * 4, 14 + roll() * 5);
  mound(context, -side * 4, 0, 30 + roll() * 6, 19 + roll() * 8);
}

function summit(
  context: Context,
  roll: Dice,
  x: number,
  half: number,
  height: number,
  snow: number,
): void {
  const at = (across: number, up: number): string => `${x + across * half} ${-up * height}`;
  const wobble = (): number => (roll() - 0.5) * 0.16;
  const top = at(wobble(), 1);
  const right = `${top} ${at(0.26 + wobble(), 0.72)} ${at(0.42, 0.66 + wobble())} ${at(0.66 + wobble(), 0.3)} ${at(1, 0)}`;
  const ridge = `M${at(-1, 0)} ${at(-0.62 + wobble(), 0.4)} ${at(-0.46, 0.46 + wobble())} ${at(-0.25, 0.78)} ${right}`;
  const body = `${ridge}Q${x} 17 ${at(-1, 0)}z`;
  const dark = `M${right}Q${x + half * 0.6} 7 ${x + half * 0.12} 8L${at(0.24 + wobble(), 0.2)} ${at(-0.04, 0.42)} ${at(0.12, 0.64)} ${at(-0.03, 0.8)}z`;
  fill(
    context,
    downwards(context, -height, 9, [
      css(0xd2c7b2),
      css(0xbfb39c),
      css(0xb0a58f),
      css(0xa0967f),
      css(0x968c78, 0.2),
    ]),
    body,
  );
  context.save();
  context.clip(new Path2D(body));
  fill(
    context,
    css(0x6b6462, 0.25),
    `M${at(-0.46, 0.46)} ${at(-0.3, 0.22)} ${at(-0.42, -0.05)} ${at(-0.52, 0.2)}z`,
  );
  if (snow) {
    const hem = [-1, -0.4, -0.27, -0.14, 0, 0.14, 0.3, 0.45, 1].map((across, i) =>
      at(across, 1 - snow + (i % 2 ? -0.07 : 0.06) + wobble() / 2),
    );
    fill(context, css(0xfdfdf8), `M${at(-1, 1.1)} ${hem.join(" ")} ${at(1, 1.1)}z`);
  }
  fill(
    context,
    downwards(context, -height, 9, [
      css(0x46587e, 0.38),
      css(0x39415c, 0.52),
      css(0x39415c, 0.5),
      css(0x39415c, 0.15),
    ]),
    dark,
  );
  context.restore();
  stroke(
    context,
    downwards(context, -height, 0, [css(0x3d3a40), css(0x3d3a40, 0.8), css(0x3d3a40, 0.1)]),
    1.7,
    ridge,
  );
}

function range(height: number, snow: number): (context: Context, roll: Dice) => void {
  return (context, roll) => {
    const side = roll() < 0.5 ? -1 : 1;
    summit(context, roll, side * 21, 22, height * (0.5 + roll() * 0.15), 0);
    summit(context, roll, -side * 4, 29 + height / 5, height * (0.7 + roll() * 0.3), snow);
  };
}

function pool(context: Context, roll: Dice): void {
  const shape = [-9, 0, 9]
    .map((x) => oval(x, 6 + (roll() - 0.5) * 12, 8 + roll() * 7, 4 + roll() * 3))
    .join("");
  stroke(context, css(0x4a6147), 3.5, shape);
  fill(context, downwards(context, -6, 18, [css(0x487a78), css(0x74a69a)]), shape);
  stroke(context, css(0xc8e4d4, 0.6), 1, `M${-8 + roll() * 6} 6h7`);
  fill(context, css(0x9cc262), oval(4 + roll() * 5, 5 + roll() * 3, 2.6, 1.5));
}

function blades(
  context: Context,
  roll: Dice,
  colour: string,
  height: number,
): [x: number, y: number][] {
  return [-1, -0.35, 0.35, 1].map((lean) => {
    const [x, y] = [lean * height * 0.45, -height * (0.65 + roll() * 0.45 - Math.abs(lean) * 0.15)];
    stroke(context, colour, 1.3, `M${lean * 2.5} 0Q${lean * 2.5} ${y * 0.6} ${x} ${y}`);
    return [x, y];
  });
}

function reeds(context: Context, roll: Dice): void {
  fill(context, SHADOW, oval(1, 0, 7, 2.2));
  blades(context, roll, css(0xb4bd6c), 13);
  for (const [x, y] of blades(context, roll, css(0x3c5633), 18).slice(1, 3)) {
    stroke(context, css(0x6b4226), 2.8, `M${x} ${y}l${-x / 8} 3.5`);
  }
}

function flowers(context: Context, roll: Dice): void {
  const petal = css(roll() < 0.6 ? 0xfffbe8 : 0xf6dc72);
  for (const x of [-8, -4, 0, 4, 8]) {
    fill(context, petal, oval(x + roll() * 2, (x % 8 ? 1 : -1) * (1 + roll() * 5), 1.15));
  }
}

function bush(context: Context, roll: Dice): void {
  const lobes = (shrink: number, lift: number): string =>
    [-4, 0, 4].map((x) => oval(x - lift / 2, (x ? -2 : -4) - lift, 3.8 * shrink)).join("");
  context.scale(0.8 + roll() * 0.4, 0.8 + roll() * 0.3);
  fill(context, SHADOW, oval(2, 1, 9, 2.6));
  fill(context, css(0x55803f), lobes(1, 0));
  fill(context, css(0x7fa64c), lobes(0.7, 1.3));
}

/** A broad stroke of lusher or drier grass. */
function meadow(context: Context, roll: Dice): void {
  const colour = roll() < 0.5 ? css(0x6f9c4a, 0.17) : css(0xe0d88a, 0.15);
  const rows = [0, 1, 2, 3].map((row) => {
    const [left, right] = [-6 - roll() * 26, 6 + roll() * 26];
    return `M${left} ${4 + row * 6}H${right}`;
  });
  stroke(context, colour, 7, rows.join(""));
}

function stones(context: Context, roll: Dice): void {
  for (const [x, y, size] of [
    [-2, 0, 3.5 + roll() * 2],
    [5, 2, 2 + roll()],
  ]) {
    const stone = `M${x - size} ${y}l${size * 0.4} ${-size}h${size}l${size * 0.6} ${size}z`;
    fill(context, SHADOW, oval(x + 1.5, y, size * 1.2, size * 0.45));
    stroke(context, css(0x5f5c52), 1.4, stone);
    fill(context, css(0xc4beac), stone);
  }
}

export const SCENERY_ART = {
  oak: standing(48, 38, 8, oak),
  pine: standing(44, 44, 6, pine),
  hill: standing(84, 36, 10, hill),
  crag: standing(92, 56, 10, range(52, 0)),
  peak: standing(104, 86, 10, range(82, 0.5)),
  pool: standing(56, 10, 22, pool),
  reeds: standing(24, 24, 4, reeds),
  tuft: standing(12, 10, 2, (context, roll) => blades(context, roll, css(0x628c42, 0.65), 6.5)),
  bush: standing(24, 12, 6, bush),
  meadow: standing(72, 2, 26, meadow),
  flowers: standing(24, 8, 8, flowers),
  stones: standing(24, 8, 6, stones),
  ripple: standing(32, 6, 6, (context, roll) =>
    stroke(context, css(0xffffff, 0.2 + roll() * 0.2), 1.4, "M-12 0q4 2.5 8-1.5 4 4 8 0 4 4 8 1.5"),
  ),
};

export type SceneryKind = keyof typeof SCENERY_ART;
