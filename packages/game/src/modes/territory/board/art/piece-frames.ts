import type { Frame } from "@salient/renderer";
import { sideStyle } from "@salient/shell";
import { fill, oval, stroke } from "@salient/shell/board";
import type { BuildingIcon, UnitIcon } from "../../schema/art-names.ts";
import { css, INK, WHITE } from "../colour.ts";
import { drawPicture } from "../pictures/draw-picture.ts";
import { BUILDING_ART } from "./buildings.ts";
import { area, detail, line, paintHalo, paintParts } from "./drawing.ts";
import type { Look } from "./piece-looks.ts";
import { PLANE, UNIT_ART } from "./units.ts";

/** Where a mod's building wears its owner's shape. */
const CORNER_EMBLEM = [4, 54, 5] as const;

/** A frame around the drawing square of 64, with room for what sticks out of it. */
function roomy(headroom: number, paint: Frame["paint"]): Frame {
  return {
    width: 80,
    height: 64 + headroom,
    anchor: { x: 39, y: 32 + headroom },
    paint(context: CanvasRenderingContext2D): void {
      context.translate(7, headroom);
      paint(context);
    },
  };
}

export function unitFrame({ icon, picture }: Look<UnitIcon>, side: number): Frame {
  return roomy(8, (context) => {
    fill(context, css(INK, 0.3), oval(32, 55.5, 25, 6.5));
    if (picture) return drawPicture(context, picture, side, [-4, -8, 72]);
    paintHalo(context, UNIT_ART[icon].parts);
    paintParts(context, UNIT_ART[icon].parts, sideStyle(side));
  });
}

export function buildingFrame({ icon, picture }: Look<BuildingIcon>, side: number): Frame {
  const { parts, emblem } = BUILDING_ART[icon];
  const [x, y, radius] = picture ? CORNER_EMBLEM : emblem;
  return roomy(18, (context) => {
    fill(context, css(0xd9c48f, 0.85), oval(32, 53, 35, 10));
    fill(context, css(INK, 0.28), oval(36, 54.5, 32, 7.5));
    if (picture) drawPicture(context, picture, side, [-7, -16, 80]);
    else paintParts(context, parts, sideStyle(side));
    context.translate(x, y);
    context.scale(radius / 10, radius / 10);
    stroke(context, css(INK, 0.7), 4, sideStyle(side).shape);
    fill(context, css(picture ? sideStyle(side).colour : WHITE), sideStyle(side).shape);
  });
}

const TIMBER = 0xd9a55f;

/** Stands in front of a building that is still a site. */
export function scaffoldFrame(): Frame {
  const parts = [
    line(TIMBER, 1.6, "M8 56L56 36M8 36L56 16"),
    line(TIMBER, 2.6, "M8 57V10M56 57V10M3 36h58M3 16h58"),
  ];
  return roomy(18, (context) => paintParts(context, parts, sideStyle(-1)));
}

/** The bank of earth in front of a gun that is dug in. */
export function earthworkFrame(): Frame {
  const parts = [
    area(0x8a6238, "M-1 46q3-3 7 1 26 11 52 0 4-4 7-1 3 8-6 12-27 9-54 0-9-4-6-12z"),
    detail(0xc09458, "M3 49q29 14 58 0", 3),
  ];
  return roomy(8, (context) => {
    context.translate(0, -3);
    paintParts(context, parts, sideStyle(-1));
  });
}

/** A white ring on the ground, to be tinted, under whatever has an aura. */
export function auraFrame(): Frame {
  const paint: Frame["paint"] = (context) => {
    const ring = oval(44, 22, 38, 16);
    fill(context, css(WHITE, 0.35), ring);
    stroke(context, css(INK, 0.45), 6.5, ring);
    stroke(context, css(WHITE), 3.5, ring);
  };
  return { width: 88, height: 44, paint };
}

export function planeFrame(side: number): Frame {
  const paint: Frame["paint"] = (context) => {
    context.translate(4, 4);
    paintParts(context, PLANE, sideStyle(side));
  };
  return { width: 72, height: 72, paint };
}

/** A shell that flies right, ahead of its fiery trail. */
export function shellFrame(): Frame {
  const paint: Frame["paint"] = (context) => {
    const trail = context.createLinearGradient(0, 0, 50, 0);
    trail.addColorStop(0, css(WHITE, 0));
    trail.addColorStop(0.45, css(0xff7a24, 0.8));
    trail.addColorStop(1, css(0xffe680));
    fill(context, trail, "M0 8 50 2v12z");
    paintParts(context, [area(0xffe9a8, "M48 5.5h6q5 1 6 2.5-1 1.5-6 2.5h-6z")], sideStyle(-1));
  };
  return { width: 64, height: 16, paint };
}

/** The side's shape, on which a stack's count is written. */
export function badgeFrame(side: number): Frame {
  const { shape, colour } = sideStyle(side);
  const paint: Frame["paint"] = (context) => {
    context.translate(18, 18);
    stroke(context, css(INK), 6, shape);
    fill(context, css(INK), shape);
    stroke(context, css(colour), 2.8, shape);
  };
  return { width: 36, height: 36, paint };
}
