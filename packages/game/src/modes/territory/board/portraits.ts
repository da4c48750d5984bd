import { createCanvas, type Frame, paintFrame } from "@salient/renderer";
import type { TerritoryTables } from "../schema/tables.ts";
import { buildingFrame, planeFrame, unitFrame } from "./art/piece-frames.ts";
import { type Look, withPicture } from "./art/piece-looks.ts";
import { chooseBuildingArt, chooseUnitArt } from "./art-choice.ts";
import { BRASS, css, INK } from "./colour.ts";
import { rowsOf } from "./read-world.ts";

const PIXELS = 160;
const painted = new Map<string, string>();

/** A square picture for an `img`, as a data URL. */
export function unitPortrait({ units }: TerritoryTables, id: string, side: number): string {
  const look = withPicture(chooseUnitArt(rowsOf(units))[rowNumber(units, id)], units[id]);
  return portrait(`unit ${keyOf(look, side)}`, unitFrame(look, side), look.tag);
}

/** A side of -1 is neutral. */
export function buildingPortrait({ buildings }: TerritoryTables, id: string, side: number): string {
  const choice = chooseBuildingArt(rowsOf(buildings))[rowNumber(buildings, id)];
  const look = withPicture(choice, buildings[id]);
  return portrait(`building ${keyOf(look, side)}`, buildingFrame(look, side), look.tag);
}

function keyOf({ icon, tag, picture }: Look<string>, side: number): string {
  return `${side} ${tag} ${picture?.src ?? icon}`;
}

export function planePortrait(side: number): string {
  return portrait(`plane ${side}`, planeFrame(side), "");
}

function rowNumber(table: object, id: string): number {
  const row = Object.keys(table).indexOf(id);
  if (row < 0) throw new Error(`There is no "${id}" to draw.`);
  return row;
}

function portrait(key: string, frame: Frame, tag: string): string {
  const url = painted.get(key) ?? paintSquare(frame, tag).toDataURL();
  painted.set(key, url);
  return url;
}

function paintSquare(frame: Frame, tag: string): HTMLCanvasElement {
  const context = createCanvas(PIXELS, PIXELS);
  const picture = paintFrame(frame, PIXELS / Math.max(frame.width, frame.height));
  // A faint glow keeps the dark outline apart from a dark panel.
  context.shadowColor = "#eef2f6aa";
  context.shadowBlur = 5;
  context.drawImage(picture, (PIXELS - picture.width) >> 1, (PIXELS - picture.height) >> 1);
  Object.assign(context, {
    shadowBlur: 0,
    lineWidth: 8,
    lineJoin: "round",
    font: "700 48px Rajdhani, sans-serif",
  });
  context.strokeStyle = css(INK);
  context.fillStyle = css(BRASS);
  context.strokeText(tag, 6, 42);
  context.fillText(tag, 6, 42);
  return context.canvas;
}
