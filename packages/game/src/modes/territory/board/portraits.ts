import { createCanvas, type Frame, paintFrame } from "@salient/renderer";
import type { TerritoryTables } from "../schema/tables.ts";
import { buildingFrame, planeFrame, unitFrame } from "./art/piece-frames.ts";
import { chooseBuildingArt, chooseUnitArt } from "./art-choice.ts";
import { BRASS, css, INK } from "./colour.ts";
import { rowsOf } from "./read-world.ts";

const PIXELS = 160;
const painted = new Map<string, string>();

/** A square picture for an `img`, as a data URL. */
export function unitPortrait(tables: TerritoryTables, id: string, side: number): string {
  const { icon, tag } = chooseUnitArt(rowsOf(tables.units))[rowNumber(tables.units, id)];
  return portrait(`${icon} ${side} ${tag}`, unitFrame(icon, side), tag);
}

/** A side of -1 is neutral. */
export function buildingPortrait(tables: TerritoryTables, id: string, side: number): string {
  const { icon, tag } = chooseBuildingArt(rowsOf(tables.buildings))[
    rowNumber(tables.buildings, id)
  ];
  return portrait(`${icon} ${side} ${tag}`, buildingFrame(icon, side), tag);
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
