import { oval, rect } from "../../../shared/screens/canvas.ts";

export interface SideStyle {
  readonly colour: number;
  readonly light: number;
  readonly dark: number;
  /** SVG path data, about 20 units across, around the origin. */
  readonly shape: string;
}

const SIDES: readonly SideStyle[] = [
  { colour: 0x3d9bff, light: 0x9ccdff, dark: 0x2261b8, shape: oval(0, 0, 10, 10) },
  { colour: 0xff7a33, light: 0xffb884, dark: 0xb8481a, shape: "M0-12.5 12.5 0 0 12.5-12.5 0z" },
  { colour: 0xc77dff, light: 0xe5c2ff, dark: 0x8348bd, shape: "M0-14.5 13 8.5H-13z" },
  { colour: 0xffe14d, light: 0xfff5b0, dark: 0xbd961c, shape: rect(-9, -9, 18, 18, 1) },
];
const NEUTRAL: SideStyle = { colour: 0x969ca5, light: 0xc4c9cf, dark: 0x666c76, shape: "" };

/** Any number that is not a player's gives the neutral grey. */
export function sideStyle(side: number): SideStyle {
  return SIDES[side] ?? NEUTRAL;
}
