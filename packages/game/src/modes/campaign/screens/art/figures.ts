import type { Frame } from "@salient/renderer";
import { sideColour } from "@salient/shell";
import { Brush, oval } from "@salient/shell/board";
import { PLAYER } from "../../rules/world.ts";
import type { CharacterClass, FigureLook } from "../../schema.ts";
import { paintArcher, paintKnight, paintWizard } from "./heroes.ts";
import { paintCount, paintFiend, paintSkeleton } from "./monsters.ts";

export const CELL_SIZE = 64;

/** How far below the middle of its cell a figure's feet are. */
const FEET = 13;
const FIGURE_SCALE = 0.86;

/** More ranks than this show no more stars. */
const MOST_STARS = 5;
const STAR = "M0-5l1.5 3.2 3.5.4-2.6 2.4.7 3.5L0 2.8-3.1 4.5l.7-3.5L-5-1.4l3.5-.4z";

function figure(paint: (brush: Brush) => void): Frame {
  return {
    width: 72,
    height: 68,
    anchor: { x: 36, y: 64 - FEET },
    paint(context: CanvasRenderingContext2D): void {
      const brush = new Brush(context);
      brush.at(36, 64, FIGURE_SCALE, () => paint(brush));
    },
  };
}

export const FIGURES: Readonly<Record<FigureLook, Frame>> = {
  knight: figure(paintKnight),
  archer: figure(paintArcher),
  wizard: figure(paintWizard),
  skeleton: figure(paintSkeleton),
  count: figure(paintCount),
  fiend: figure(paintFiend),
};

export function lookOf({ look, side, reach }: CharacterClass): FigureLook {
  if (look) return look;
  if (reach === 1) return side === "player" ? "knight" : "skeleton";
  if (reach === 2) return side === "player" ? "archer" : "count";
  return side === "player" ? "wizard" : "fiend";
}

export function baseName(side: number, rank: number): string {
  return `base-${side}-${Math.min(rank, MOST_STARS)}`;
}

/** The side's shape on the ground, and a star for each rank. */
function base(side: number, rank: number): Frame {
  return {
    width: CELL_SIZE,
    height: CELL_SIZE,
    paint(context: CanvasRenderingContext2D): void {
      const brush = new Brush(context);
      const shape =
        side === PLAYER ? oval(0, FEET - 2, 21, 9) : `M-26 ${FEET - 2}l26-11 26 11-26 11z`;
      brush.at(CELL_SIZE / 2, CELL_SIZE / 2, 1, () => {
        brush
          .fill(shape, "#10141c66")
          .line(shape, "#10141c99", 5)
          .line(shape, sideColour(side), 2.6);
        for (let star = 0; star < rank; star++) {
          brush.at(-26, 6 - 8 * star, 0.9, () =>
            brush.line(STAR, undefined, 2.6).fill(STAR, "#ffd75e"),
          );
        }
      });
    },
  };
}

export const BASES: Readonly<Record<string, Frame>> = Object.fromEntries(
  [0, 1].flatMap((side) =>
    Array.from({ length: MOST_STARS }, (_, below) => [
      baseName(side, below + 1),
      base(side, below + 1),
    ]),
  ),
);

function missile(paint: (brush: Brush) => void): Frame {
  return {
    width: 40,
    height: 24,
    paint(context: CanvasRenderingContext2D): void {
      context.translate(20, 12);
      paint(new Brush(context));
    },
  };
}

function comet(tail: string, head: string): Frame {
  return missile((brush) =>
    brush
      .fill("M9-8Q-4-8-20 0-4 8 9 8z", brush.outwards(9, 0, 29, tail, `${tail}00`))
      .fill(oval(9, 0, 10), brush.outwards(9, 0, 10, "#fff", head, `${tail}00`)),
  );
}

const arrow = missile((brush) =>
  brush
    .shape("M-15-1h25v2h-25z", "#e8d9b0", undefined, 1)
    .shape("M9-4l9 4-9 4zM-18-4h5l4 4-4 4h-5l3-4z", "#eef2f6", undefined, 1),
);

const bat = missile((brush) =>
  brush
    .shape(
      "M0-3l3-3v3q7-8 15-3-5 2-5 7-4-3-6 3-4-2-7 4-3-6-7-4-2-6-6-3 0-5-5-7 8-5 15 3v-3z",
      "#4a2350",
      undefined,
      1.4,
    )
    .fill(oval(-1.5, 0, 1) + oval(1.5, 0, 1), "#ff5a5a"),
);

/** What each figure throws at an enemy who is not beside it. */
export const MISSILES: Readonly<Record<FigureLook, Frame>> = {
  knight: arrow,
  archer: arrow,
  wizard: comet("#3dc8ff", "#a8f2ff"),
  skeleton: arrow,
  count: bat,
  fiend: comet("#ff5a1f", "#ffd24a"),
};
