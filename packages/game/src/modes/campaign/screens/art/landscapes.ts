import { createRandom, type Random, randomFraction, randomItem } from "@salient/ecs-core";
import type { Box, Frame, Layout } from "@salient/renderer";
import { Brush, oval, polygon } from "@salient/shell/board";
import type { LandscapeLook, Level } from "../../schema.ts";
import * as scenery from "./scenery.ts";

interface Landscape {
  readonly ground: string;
  /** Soft patches of light and shade on the ground. */
  readonly patches: readonly string[];
  readonly cells: readonly [light: string, dark: string];
  readonly kerb: string;
  /** What the land fades into, far from the board. */
  readonly dusk: string;
  /** Things that stand around the board, and the ground that each has to itself. */
  readonly props: readonly scenery.Prop[];
  readonly spacing: number;
  /** Marks that are flat enough to lie on the cells. */
  readonly marks: readonly scenery.Prop[];
}

export const LANDSCAPES: Readonly<Record<LandscapeLook, Landscape>> = {
  grass: {
    ground: "#6fa548",
    patches: ["#b5cf62", "#3f7d3f"],
    cells: ["#b4c96e", "#9dba5d"],
    kerb: "#a98a5a",
    dusk: "#1b3324",
    props: [scenery.oak, scenery.oak, scenery.oak, scenery.bush, scenery.bush, scenery.haystack],
    spacing: 58,
    marks: [scenery.tuft, scenery.tuft, scenery.flowers],
  },
  sand: {
    ground: "#dca55c",
    patches: ["#f8d892", "#b9743c"],
    cells: ["#f1d79c", "#e3c07e"],
    kerb: "#c4804a",
    dusk: "#4a2a1e",
    props: [
      scenery.cactus,
      scenery.cactus,
      scenery.palm,
      scenery.palm,
      scenery.pyramid,
      scenery.boulder,
    ],
    spacing: 82,
    marks: [scenery.ripple, scenery.ripple, scenery.ripple, scenery.bones],
  },
  snow: {
    ground: "#cfe2f2",
    patches: ["#ffffff", "#8ab4dd"],
    cells: ["#e6f2fa", "#bfdbee"],
    kerb: "#7fb4d8",
    dusk: "#1d3050",
    props: [scenery.pine, scenery.pine, scenery.pine, scenery.iceSpikes],
    spacing: 58,
    marks: [scenery.drift, scenery.crack],
  },
  rock: {
    ground: "#5d566b",
    patches: ["#8d7f88", "#332c48"],
    cells: ["#a29ba6", "#8b8494"],
    kerb: "#5f586e",
    dusk: "#191526",
    props: [
      scenery.snowyPeak,
      scenery.snowyPeak,
      scenery.fieryPeak,
      scenery.boulder,
      scenery.deadTree,
    ],
    spacing: 66,
    marks: [scenery.pebbles, scenery.crack],
  },
};

const IN_TURN: readonly LandscapeLook[] = ["grass", "sand", "snow", "rock"];

/** `number` counts the levels from 1. */
export function landscapeOf({ look }: Level, number: number): LandscapeLook {
  return look ?? IN_TURN[(number - 1) % IN_TURN.length];
}

/** How far the land reaches beyond the board. */
export const LAND_MARGIN = 260;
const KERB = 11;

export function paintLandscape(brush: Brush, layout: Layout, look: LandscapeLook): void {
  const land = LANDSCAPES[look];
  const random = createRandom(IN_TURN.indexOf(look));
  const side = layout.width + 2 * LAND_MARGIN;
  const area = { x: -LAND_MARGIN, y: -LAND_MARGIN, width: side, height: side };
  paintGround(brush, land, area, random);
  paintCells(brush, land, layout, random);
  // A prop rises above its foot, so those below the board must keep further off.
  const isClear = (x: number, y: number): boolean =>
    x < -58 || x > layout.width + 58 || y < -22 || y > layout.height + 84;
  paintProps(brush, land, area, random, isClear);
  const middle = layout.width / 2;
  const clear = `${land.dusk}00`;
  const dusk = brush.outwards(
    middle,
    middle,
    side / 2,
    clear,
    clear,
    clear,
    clear,
    clear,
    `${land.dusk}18`,
    `${land.dusk}70`,
    land.dusk,
  );
  brush.fill(`M${area.x} ${area.y}h${side}v${side}h${-side}z`, dusk);
}

function postcard(look: LandscapeLook): Frame {
  const area = { x: 0, y: 0, width: 220, height: 130 };
  return {
    ...area,
    paint(context: CanvasRenderingContext2D): void {
      const [brush, random] = [new Brush(context), createRandom(3)];
      paintGround(brush, LANDSCAPES[look], area, random);
      paintProps(brush, LANDSCAPES[look], { ...area, y: 30 }, random, () => true);
    },
  };
}

export const POSTCARDS: Readonly<Record<LandscapeLook, Frame>> = {
  grass: postcard("grass"),
  sand: postcard("sand"),
  snow: postcard("snow"),
  rock: postcard("rock"),
};

/** Calls `visit` for one random spot in each square of the area, from the top down. */
function scatter(
  area: Box,
  spacing: number,
  random: Random,
  visit: (x: number, y: number) => void,
): void {
  const jitter = (): number => (0.1 + 0.8 * randomFraction(random)) * spacing;
  const spots: [x: number, y: number][] = [];
  for (let y = area.y; y < area.y + area.height; y += spacing) {
    for (let x = area.x; x < area.x + area.width; x += spacing)
      spots.push([x + jitter(), y + jitter()]);
  }
  for (const [x, y] of spots.sort((a, b) => a[1] - b[1])) visit(x, y);
}

function paintGround(brush: Brush, land: Landscape, area: Box, random: Random): void {
  brush.fill(`M${area.x} ${area.y}h${area.width}v${area.height}h${-area.width}z`, land.ground);
  scatter(area, 110, random, (x, y) => {
    const colour = randomItem(random, land.patches);
    brush.fill(oval(x, y, 90), brush.outwards(x, y, 90, `${colour}90`, `${colour}00`));
  });
  paintMarks(brush, land, area, 44, random);
}

function paintMarks(
  brush: Brush,
  land: Landscape,
  area: Box,
  spacing: number,
  random: Random,
): void {
  scatter(area, spacing, random, (x, y) =>
    brush.at(x, y, 1, () => randomItem(random, land.marks)(brush)),
  );
}

function paintProps(
  brush: Brush,
  land: Landscape,
  area: Box,
  random: Random,
  isClear: (x: number, y: number) => boolean,
): void {
  scatter(area, land.spacing, random, (x, y) => {
    const scale = 0.75 + 0.3 * randomFraction(random);
    if (isClear(x, y)) brush.at(x, y, scale, () => randomItem(random, land.props)(brush));
  });
}

function paintCells(brush: Brush, land: Landscape, layout: Layout, random: Random): void {
  const { width, columns, cellSize } = layout;
  const square = (inset: number): string =>
    `M${inset} ${inset}H${width - inset}V${width - inset}H${inset}z`;
  brush.at(2, 6, 1, () => brush.line(square(-KERB / 2), "#141a3044", KERB + 8));
  brush.line(square(-KERB / 2), "#1a202c", KERB + 3).line(square(-KERB / 2), land.kerb, KERB);
  brush.line(square(2 - KERB), "#ffffff55", 1.5);
  for (let along = 0; along <= width; along += cellSize / 2) {
    const joints = `M${along} 0v${-KERB}M${along} ${width}v${KERB}M0 ${along}h${-KERB}M${width} ${along}h${KERB}`;
    brush.line(joints, "#1a202c66", 1.2);
  }
  for (let y = 0; y < columns; y++) {
    for (let x = 0; x < columns; x++) {
      const outline = polygon(layout.outline([x, y]));
      const top = y * cellSize;
      brush.fill(outline, land.cells[(x + y) % 2]);
      brush.fill(
        outline,
        brush.downwards(top, top + cellSize, "#ffffff1c", "#ffffff00", "#1a202c10"),
      );
      brush.line(outline, "#1a202c26", 1);
    }
  }
  brush.within(square(0), () => {
    paintMarks(brush, land, { x: 0, y: 0, width, height: width }, cellSize, random);
    brush.line(square(0), "#1a202c22", 10).line(square(0), "#1a202c", 2.5);
  });
}
