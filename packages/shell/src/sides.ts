/** How a side is told from the others: by a colour-blind-safe colour, and by a shape too. */
export interface SideStyle {
  readonly name: string;
  readonly colour: number;
  readonly light: number;
  readonly dark: number;
  /** SVG path data, about 20 units across, around the origin. Empty for neutral. */
  readonly shape: string;
}

const CIRCLE = "M-10 0a10 10 0 1 1 20 0a10 10 0 1 1-20 0z";
const DIAMOND = "M0-12.5 12.5 0 0 12.5-12.5 0z";
const TRIANGLE = "M0-14.5 13 8.5H-13z";
const SQUARE = "M-9-9H9V9H-9z";

const SIDES: readonly SideStyle[] = [
  { name: "Blue", colour: 0x3d9bff, light: 0x9ccdff, dark: 0x2261b8, shape: CIRCLE },
  { name: "Orange", colour: 0xff7a33, light: 0xffb884, dark: 0xb8481a, shape: DIAMOND },
  { name: "Violet", colour: 0xa63bbd, light: 0xdfa3ec, dark: 0x6c2080, shape: TRIANGLE },
  { name: "Yellow", colour: 0xffe14d, light: 0xfff5b0, dark: 0xbd961c, shape: SQUARE },
];

const NEUTRAL: SideStyle = {
  name: "Neutral",
  colour: 0x969ca5,
  light: 0xc4c9cf,
  dark: 0x666c76,
  shape: "",
};

/** Any number that is not a player's is neutral. */
export function sideStyle(side: number): SideStyle {
  return SIDES[side] ?? NEUTRAL;
}

/** As CSS: `#rrggbb`. */
export function sideColour(side: number): string {
  return `#${sideStyle(side).colour.toString(16).padStart(6, "0")}`;
}
