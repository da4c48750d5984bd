import type { Frame } from "@salient/renderer";
import { Brush, INK, oval } from "@salient/shell/board";

export const LINE_LENGTH = 16;

function mark(paint: (brush: Brush) => void): Frame {
  return {
    width: 72,
    height: 72,
    paint(context: CanvasRenderingContext2D): void {
      context.translate(36, 36);
      paint(new Brush(context));
    },
  };
}

function outlined(outline: string, width: number): Frame {
  return mark((brush) => brush.line(outline, INK, width + 3).line(outline, "#fff", width));
}

/** White, to be tinted. */
export const MARKS = {
  /** Stretched from its left end. Its clear rims keep a slanting line smooth. */
  line: {
    width: LINE_LENGTH,
    height: 8,
    anchor: { x: 0, y: 4 },
    seamless: true,
    paint: (context: CanvasRenderingContext2D): void =>
      void new Brush(context)
        .fill("M0 1.4h16v5.2H0z", "#171a2499")
        .fill("M0 2.6h16v2.8H0z", "#fff"),
  },
  step: outlined("M-3-6l6 6-6 6", 3.5),
  goal: outlined(oval(0, 0, 21), 2.5),
  reticle: outlined(`${oval(0, 0, 27)}M0-32v10M0 32V22M-32 0h10M32 0H22`, 2.5),
  fallen: outlined("M-11-11l22 22M11-11l-22 22", 5),
  ready: mark((brush) =>
    brush.shape(oval(0, 0, 8), "#6fdc9b", undefined, 2).line("M-4 0l3 3 5-6", INK, 2.2),
  ),
} as const satisfies Record<string, Frame>;
