import {
  type Atlas,
  between,
  type Cell,
  type Point,
  placeText,
  type SpritePool,
} from "@salient/renderer";
import { sideStyle } from "@salient/shell";
import type { Sprite } from "pixi.js";
import { LINE_SIZE, type RegionStyle } from "./art/marks.ts";
import { auraColour, INK, WHITE } from "./colour.ts";
import { type Overlays, type PathOverlay, TONE_COLOURS } from "./overlays.ts";
import type { PieceArt } from "./piece-art.ts";
import { placeRegion } from "./region.ts";
import { centreOf } from "./scene.ts";
import { CELL } from "./terrain/landscape.ts";

export interface Pen {
  readonly pool: SpritePool;
  readonly kit: Atlas;
  readonly marks: Atlas;
  readonly pieces: PieceArt;
  /** Above 1 when the camera is so far that lines and signs must grow to stay legible. */
  readonly weight: number;
}

type Painters = {
  readonly [Name in keyof Overlays]: (pen: Pen, value: Overlays[Name]) => void;
};

const at = ([x, y]: Cell): Point => centreOf({ x, y });
const angle = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);
const length = (from: Point, to: Point): number => Math.hypot(to.x - from.x, to.y - from.y);
/** Each point of a line with the one before it. */
const legs = (points: readonly Point[]): [Point, Point][] =>
  points.slice(1).map((to, i) => [points[i], to]);

export const OVERLAY_PAINTERS: Painters = {
  threat(pen, tiles) {
    for (const { cell, level } of tiles)
      mark(pen, "hatch", at(cell), 0xe8281e).alpha = 0.22 + 0.45 * Math.min(1, level);
  },
  buildSites(pen, cells) {
    for (const cell of cells) mark(pen, "site", at(cell), 0xdcfff0).alpha = 0.8;
  },
  reach(pen, cells) {
    region(pen, cells, "reach", 0xfff4d0);
  },
  deadZone(pen, cells) {
    region(pen, cells, "shade", INK);
  },
  auras(pen, zones) {
    for (const { cells, aura } of zones) region(pen, cells, "reach", auraColour(aura));
  },
  orders(pen, orders) {
    for (const { cells, tone } of orders) {
      for (const [from, to] of legs(cells.map(at))) {
        dashes(pen, from, to, TONE_COLOURS[tone]);
        mark(pen, "arrow", to, TONE_COLOURS[tone], 0.7 * pen.weight).rotation = angle(from, to);
      }
    }
  },
  rallies(pen, rallies) {
    for (const { from, to, side } of rallies) {
      dashes(pen, at(from), at(to), sideStyle(side).light);
      mark(pen, "flag", at(to), sideStyle(side).colour, 0.8 * pen.weight);
    }
  },
  selection(pen, cells) {
    for (const cell of cells) {
      const { x, y } = at(cell);
      pen.pool.place(pen.kit.texture("glow"), x, y, 3.2 * pen.weight, 0xfffbe0).alpha = 0.85;
      mark(pen, "selection", { x, y }, WHITE, Math.sqrt(pen.weight));
    }
  },
  paths(pen, paths) {
    for (const path of paths) route(pen, path);
  },
  ghosts({ pool, pieces }, ghosts) {
    for (const { cell, building, side, allowed } of ghosts) {
      const { x, y } = at(cell);
      const texture = pieces.building(pieces.buildingKind(building), side);
      pool.place(texture, x, y, 1, allowed ? WHITE : TONE_COLOURS.refused).alpha = 0.7;
    }
  },
  pings(pen, cells) {
    for (const cell of cells) {
      const { x, y } = at(cell);
      const tip = { x, y: y - CELL * 0.6 * pen.weight };
      mark(pen, "selection", { x, y }, TONE_COLOURS.advance, 1.2 * pen.weight);
      mark(pen, "arrow", tip, TONE_COLOURS.advance, 1.8 * pen.weight).rotation = Math.PI / 2;
    }
  },
  hover(pen, cell) {
    if (cell) mark(pen, "hover", at(cell), WHITE);
  },
  reticle(pen, aim) {
    if (aim)
      mark(pen, "reticle", at(aim.cell), aim.allowed ? TONE_COLOURS.attack : 0xaab2bd, pen.weight);
  },
  captions({ pool, kit, weight }, captions) {
    for (const { cell, text, colour } of captions) {
      const { x, y } = at(cell);
      placeText(pool, kit, text, { x, y: y - CELL * 0.7 * weight }, { size: 28 * weight, colour });
    }
  },
  box(pen, box) {
    if (!box) return;
    const { from, to } = box;
    const { x, y } = between(from, to, 0.5);
    const inside = pen.pool.place(pen.kit.texture("solid"), x, y);
    inside.scale.set(
      (to.x - from.x) / inside.texture.width,
      (to.y - from.y) / inside.texture.height,
    );
    inside.alpha = 0.16;
    const corners = [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }, from];
    for (const [a, b] of legs(corners)) segment(pen, a, b, 3, WHITE);
  },
};

function region(
  { pool, marks }: Pen,
  cells: readonly Cell[],
  style: RegionStyle,
  colour: number,
): void {
  const range = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
  const key = (x: number, y: number): number => y * 0x8000 + x;
  const inside = new Set(cells.map(([x, y]) => key(x, y)));
  for (const [x, y] of cells) {
    [range.left, range.right] = [Math.min(range.left, x), Math.max(range.right, x + 1)];
    [range.top, range.bottom] = [Math.min(range.top, y), Math.max(range.bottom, y + 1)];
  }
  const contains = (x: number, y: number): boolean => inside.has(key(x, y));
  placeRegion(pool, marks, { style, colour, range, contains });
}

function mark(
  { pool, marks }: Pen,
  name: string,
  { x, y }: Point,
  colour: number,
  scale = 1,
): Sprite {
  return pool.place(marks.texture(name), x, y, scale, colour);
}

function segment(pen: Pen, from: Point, to: Point, width: number, colour: number): void {
  const sprite = mark(pen, "line", between(from, to, 0.5), colour);
  sprite.rotation = angle(from, to);
  sprite.scale.set(length(from, to) / LINE_SIZE, (width * pen.weight) / LINE_SIZE);
}

function dot({ pool, kit, weight }: Pen, { x, y }: Point, width: number, colour: number): void {
  pool.place(kit.texture("disc"), x, y, 1, colour).setSize(width * weight);
}

function dashes(pen: Pen, from: Point, to: Point, colour: number): void {
  const count = Math.min(60, Math.round(length(from, to) / (24 * pen.weight)));
  for (let dash = 1; dash < count; dash++) {
    const point = between(from, to, dash / count);
    dot(pen, point, 9.5, INK);
    dot(pen, point, 6.5, colour);
  }
}

function route(pen: Pen, { cells, turnMarks = [], tone = "move" }: PathOverlay): void {
  // Joining the middles of the steps turns a staircase into a diagonal.
  const centres = cells.map(at);
  const goal = centres.at(-1);
  if (!goal || centres.length < 2) return;
  const points = [...legs(centres).map(([from, to]) => between(from, to, 0.5)), goal];
  for (const [width, colour] of [
    [10, INK],
    [6, TONE_COLOURS[tone]],
  ]) {
    for (const [from, to] of legs(points)) {
      dot(pen, from, width, colour);
      segment(pen, from, to, width, colour);
    }
  }
  mark(pen, "arrow", goal, TONE_COLOURS[tone], pen.weight).rotation = angle(
    points[points.length - 2],
    goal,
  );
  for (const { cell, turn } of turnMarks) {
    dot(pen, at(cell), 30, TONE_COLOURS[tone]);
    dot(pen, at(cell), 25, INK);
    placeText(pen.pool, pen.kit, String(turn), at(cell), { size: 22 * pen.weight });
  }
}
