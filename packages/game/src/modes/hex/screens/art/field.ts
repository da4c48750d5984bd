import { createRandom, type Random, randomFraction, randomItem } from "@salient/ecs-core";
import type { Cell, Frame, Layout, Point } from "@salient/renderer";
import { Brush, jitter, oval, polygon } from "@salient/shell/board";

export const CELL_SIZE = 64;
/** The room that the slab and its shadow need around the cells. */
export const FIELD_MARGIN = 44;

const SANDS = ["#dcc997", "#d9c591", "#dfcd9d", "#d6c390"];
const GRID_LINE = "#7a6640";
const SLAB_DEPTH = 14;
const WALL_HEIGHT = 11;

/** A slab of sandstone hexagons, with the shadows of its walls. */
export function paintField(brush: Brush, layout: Layout, isWall: (cell: Cell) => boolean): void {
  const random = createRandom(layout.columns, layout.rows);
  const cells = Array.from(
    { length: layout.columns * layout.rows },
    (_, index): Cell => [index % layout.columns, Math.floor(index / layout.columns)],
  ).sort((a, b) => layout.centre(a).y - layout.centre(b).y);
  const outlines = (inset: number): string =>
    cells.map((cell) => polygon(layout.outline(cell, inset))).join("");

  paintSlab(brush, outlines(-8));
  brush.fill(outlines(-2), GRID_LINE);
  for (const cell of cells) paintSand(brush, layout, cell, random);
  brush.within(outlines(-2), () => paintDaylight(brush, layout, random));
  const walls = cells.filter(isWall);
  const shadows = walls.map((cell) => polygon(layout.outline(cell, 1))).join("");
  brush.at(5, 5, 1, () => brush.fill(shadows, "#2a1c0c55"));
}

function paintSlab(brush: Brush, outline: string): void {
  const { context } = brush;
  context.save();
  Object.assign(context, { shadowColor: "#000c", shadowBlur: 30, shadowOffsetY: 8 });
  brush.at(0, SLAB_DEPTH, 1, () => brush.fill(outline, "#231a12"));
  context.restore();
  for (let depth = SLAB_DEPTH - 2; depth > 0; depth -= 2) {
    brush.at(0, depth, 1, () =>
      brush.fill(outline, depth > SLAB_DEPTH / 2 ? "#33251a" : "#463323"),
    );
  }
  brush.line(outline, "#c99c48", 2.5).fill(outline, "#4d3a26");
}

function paintSand(brush: Brush, layout: Layout, cell: Cell, random: Random): void {
  const outline = polygon(layout.outline(cell, 1));
  const { x, y } = layout.centre(cell);
  brush.fill(outline, randomItem(random, SANDS));
  const bevel = brush.downwards(y - 34, y + 34, "#fff9e0b0", "#fff9e010", "#8a6e3850");
  brush.line(polygon(layout.outline(cell, 2.2)), bevel, 2.4);
  for (let grain = 0; grain < 7; grain++) {
    brush.fill(
      oval(x + jitter(random, 22), y + jitter(random, 22), 0.9 + jitter(random, 0.4), 0.7),
      "#8a6e3840",
    );
  }
  const ornament = randomFraction(random);
  brush.at(x + jitter(random, 15), y + jitter(random, 15), 1, () => {
    if (ornament < 0.2) brush.line("M0 3-3-3M1 3V-5M2 3 6-2", "#8b9448", 1.5);
    else if (ornament < 0.3) brush.line("M-9-3l6 2 3 4 8 1M-3-1l4-4", "#a58f5e", 1);
    else if (ornament < 0.38) {
      brush.fill(oval(1, 1.5, 4, 2.4) + oval(8, 4, 2.4, 1.5), "#a08a5a");
      brush.fill(oval(0, 0, 3.6, 2.4) + oval(7.5, 3, 2, 1.4), "#ece0bd");
    }
  });
}

/** Drifts of moss, and a light that fades towards the corners. */
function paintDaylight(brush: Brush, { width, height }: Layout, random: Random): void {
  for (let drift = 0; drift < (width * height) / 40_000; drift++) {
    const [x, y] = [randomFraction(random) * width, randomFraction(random) * height];
    const radius = 60 + randomFraction(random) * 70;
    brush.fill(oval(x, y, radius), brush.outwards(x, y, radius, "#8ca04e48", "#8ca04e00"));
  }
  const reach = Math.hypot(width, height) / 2;
  const light = brush.outwards(width / 2, height / 2, reach, "#fff6d820", "#5a3c1400", "#5a3c1440");
  brush.fill(`M-9-9H${width + 9}V${height + 9}H-9z`, light);
}

/** A column of black basalt. It rises over the cell behind it, so it stands among the pieces. */
export function wallFrame(layout: Layout, facet: number): Frame {
  const centre = layout.centre([0, 0]);
  const anchor = { x: 40, y: 40 + WALL_HEIGHT };
  return {
    width: 80,
    height: 80 + WALL_HEIGHT,
    anchor,
    paint(context) {
      context.translate(anchor.x - centre.x, anchor.y - centre.y);
      paintWall(new Brush(context), layout, [0, 0], facet);
    },
  };
}

function paintWall(brush: Brush, layout: Layout, cell: Cell, facet: number): void {
  const raised = ({ x, y }: Point): Point => ({ x, y: y - WALL_HEIGHT });
  const foot = layout.outline(cell, 2);
  const centre = layout.centre(cell);
  foot.forEach((corner, index) => {
    const next = foot[(index + 1) % foot.length];
    const face = polygon([corner, next, raised(next), raised(corner)]);
    const isLit = corner.x + next.x < 2 * centre.x;
    brush.fill(face, isLit ? "#16171d" : "#060608").line(face, "#000", 1);
  });
  const top = polygon(foot.map(raised));
  const { y } = raised(centre);
  const inner = layout.outline(cell, 9).map(raised);
  brush
    .fill(top, brush.downwards(y - 34, y + 34, "#3a3d4a", "#1b1c23"))
    .fill(polygon(inner), brush.downwards(y - 28, y + 28, "#23252d", "#0e0f13"))
    .fill(polygon(inner.slice(facet, facet + 4)), "#ffffff08")
    .line(top, brush.downwards(y - 34, y + 34, "#6d7387", "#2f323d"), 1.4);
}
