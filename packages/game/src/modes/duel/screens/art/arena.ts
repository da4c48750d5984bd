import { createRandom, type Random, randomFraction, randomItem } from "@salient/ecs-core";
import type { Cell, Layout, Point } from "@salient/renderer";
import { type Brush, jitter, oval, rect } from "@salient/shell/board";

export const CELL_SIZE = 64;
/** The room that the kerb and its thicket need around the cells. */
export const ARENA_MARGIN = 72;

const KERB = 13;
const STONES = [
  ["#b9c6cc", "#b4c3ca", "#bdc9cd"],
  ["#a3b4bf", "#9fb1bd", "#a7b7c0"],
];
const THICKET = [
  { out: 18, size: 16, colours: ["#123a3a", "#15423d"] },
  { out: 12, size: 12, colours: ["#1c5a48", "#226850", "#1a5250"] },
  { out: 8, size: 8, colours: ["#2f8558", "#3d975c", "#2a7a5c"] },
];
const BLOSSOMS = ["#ffd9ec", "#ffe98a", "#c9b8ff"];

/** A court of moonlit flagstones in a thicket, with a lantern at each corner. */
export function paintArena(brush: Brush, layout: Layout): void {
  const { width, height, columns, rows } = layout;
  const random = createRandom(columns, rows);
  paintThicket(brush, layout, random);
  brush
    .shape(rect(-KERB, -KERB + 6, width + 2 * KERB, height + 2 * KERB, 12), "#2b3948")
    .shape(rect(-KERB, -KERB, width + 2 * KERB, height + 2 * KERB, 12), "#66798b")
    .line(rect(-KERB / 2, -KERB / 2, width + KERB, height + KERB, 7), "#e8b44cb0", 1.6)
    .fill(rect(-1, -1, width + 2, height + 2, 4), "#465a60");
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) paintStone(brush, layout, [x, y], random);
  }
  brush.within(rect(0, 0, width, height, 4), () => {
    paintEmblem(brush, layout);
    const reach = Math.hypot(width, height) / 2;
    const moonlight = brush.outwards(
      width / 2,
      height / 2,
      reach,
      "#fffbe828",
      "#1c3a5a08",
      "#14304e58",
    );
    brush.fill(rect(0, 0, width, height, 0), moonlight);
  });
  for (const x of [-KERB, width + KERB]) {
    for (const y of [-KERB, height + KERB]) brush.at(x, y, 1, () => paintLantern(brush));
  }
}

function paintStone(brush: Brush, layout: Layout, cell: Cell, random: Random): void {
  const { x, y } = layout.centre(cell);
  const half = layout.cellSize / 2 - 1.2;
  const stone = rect(x - half, y - half, 2 * half, 2 * half, 6);
  brush.fill(stone, randomItem(random, STONES[(cell[0] + cell[1]) % 2])).within(stone, () => {
    brush.line(
      stone,
      brush.downwards(y - half, y + half, "#ffffff90", "#ffffff08", "#2a405560"),
      5,
    );
    for (let speck = 0; speck < 5; speck++) {
      brush.fill(
        oval(x + jitter(random, 26), y + jitter(random, 26), 1.4 + jitter(random, 0.6), 0.9),
        "#4a62742c",
      );
    }
    const wear = randomFraction(random);
    const corner = {
      x: x + Math.sign(jitter(random, 1)) * half,
      y: y + Math.sign(jitter(random, 1)) * half,
    };
    if (wear < 0.12)
      brush.at(x + jitter(random, 16), y - half, 1, () =>
        brush.line("M0 0l3 9-5 6 2 7M3 9l7 3", "#6d8392", 1.1),
      );
    for (let tuft = 0; wear > 0.72 && tuft < 9; tuft++) {
      brush.fill(
        oval(
          corner.x + jitter(random, 13),
          corner.y + jitter(random, 13),
          4.5 + jitter(random, 2.5),
        ),
        "#5f9e6658",
      );
    }
  });
}

function paintEmblem(brush: Brush, { width, height, cellSize }: Layout): void {
  const radius = Math.min(2 * cellSize, 0.4 * Math.min(width, height));
  brush.at(width / 2, height / 2, radius / 100, () => {
    const inlay = "#3f5b7a30";
    brush
      .line(oval(0, 0, 96), inlay, 5)
      .line(oval(0, 0, 86), inlay, 1.5)
      .fill("M0-80 13-13 80 0 13 13 0 80-13 13-80 0-13-13z", inlay)
      .line(oval(0, 0, 42), inlay, 2);
  });
}

/** Points all the way round the court, `out` beyond its kerb. */
function border({ width, height }: Layout, out: number, spacing: number): Point[] {
  const gap = KERB + out;
  const along = (length: number): number[] => {
    const steps = Math.ceil((length + gap) / spacing);
    return Array.from(
      { length: steps + 1 },
      (_, step) => (step * (length + gap)) / steps - gap / 2,
    );
  };
  return [
    ...along(width).flatMap((x) => [-gap, height + gap].map((y) => ({ x, y }))),
    ...along(height).flatMap((y) => [-gap, width + gap].map((x) => ({ x, y }))),
  ];
}

function paintThicket(brush: Brush, layout: Layout, random: Random): void {
  for (const { out, size, colours } of THICKET) {
    for (const { x, y } of border(layout, out - 6, size * 0.7)) {
      brush.at(
        x + jitter(random, 5),
        y + jitter(random, 5),
        size / 10 + jitter(random, 0.25),
        () => {
          brush.context.rotate(jitter(random, Math.PI));
          brush
            .fill("M-13 0Q0-13 13 0 0 13-13 0z", randomItem(random, colours))
            .line("M-9 0H9", "#0a242440", 0.7);
        },
      );
    }
  }
  for (const { x, y } of border(layout, 9, 58)) {
    brush.at(x + jitter(random, 12), y + jitter(random, 7), 1 + jitter(random, 0.3), () => {
      const petals = oval(-3, 0, 2.4) + oval(3, 0, 2.4) + oval(0, -3, 2.4) + oval(0, 3, 2.4);
      brush.fill(petals, randomItem(random, BLOSSOMS)).fill(oval(0, 0, 1.5), "#f59a2e");
    });
  }
}

function paintLantern(brush: Brush): void {
  brush
    .fill(oval(0, -8, 50), brush.outwards(0, -8, 50, "#ffd98aa0", "#ffc45a30", "#ffc45a00"))
    .shape("M-13 4h26v9h-26z", "#55677a", undefined, 2)
    .shape("M-8-13h16V4H-8z", "#ffe9a8", () => brush.fill(oval(0, -3, 4, 6), "#fff"), 2)
    .shape("M-16-12q11-4 16-14 5 10 16 14z", "#7b8ea0", undefined, 2);
}
