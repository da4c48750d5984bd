import type { Frame } from "@salient/renderer";
import { sideColour } from "@salient/shell";
import { brushed, oval } from "@salient/shell/board";
import type { ItemRow } from "../../schema.ts";

const SHINE = "#ffffffb0";

export const ITEMS: Readonly<Record<ItemRow["art"], Frame>> = {
  heart: brushed({ width: 48, height: 48 }, (brush) =>
    brush.shape(
      "M24 42C9 31 5 24 5 17c0-12 15-14 19-3 4-11 19-9 19 3 0 7-4 14-19 25z",
      brush.downwards(6, 42, "#ff8095", "#f0304f", "#b3173f"),
      () => brush.line("M10 17q0-5 5-5", SHINE, 3),
    ),
  ),
  sword: brushed({ width: 48, height: 48 }, (brush) =>
    brush
      .shape("M15 30l3 3-8 8-3-3z", "#8a5630", undefined, 2)
      .shape("M15 26 34 6l10-2-2 10-20 19z", "#f4f9ff", () =>
        brush.fill("M18 30 46 2v16L24 36z", "#9fb4cf"),
      )
      .shape("M12 21l15 15-3.5 3.5-15-15z", "#f5c04a", undefined, 2)
      .shape(oval(7.5, 40.5, 3.5), "#f5c04a", undefined, 2),
  ),
  boots: brushed({ width: 48, height: 48 }, (brush) =>
    brush
      .shape("M18 9h15l-1 17q12 3 12 12v3H16z", brush.downwards(8, 42, "#d99552", "#96562b"), () =>
        brush.fill("M10 37h40v6H10z", "#54301a").line("M27 20h5M27 25h5", "#ffe7b0", 1.8),
      )
      .shape("M16 6h19v8H16z", "#6fdc9b", undefined, 2)
      .shape("M22 24Q10 22 3 11q-2 9 3 12-1 5 5 6 2 5 10 3 3-4 1-8z", "#fff", undefined, 2)
      .line("M6 23l9 3M11 29l6 .5", "#9fb4cf", 1.4),
  ),
  battery: brushed({ width: 48, height: 48 }, (brush) =>
    brush
      .shape("M19 3h10v6H19z", "#c9d4e2", undefined, 2)
      .shape("M15 8h18q3 0 3 3v30q0 3-3 3H15q-3 0-3-3V11q0-3 3-3z", "#1fb6a6", () =>
        brush.fill("M10 6h28v8H10zM10 39h28v8H10z", "#3b4a63").line("M16 18v17", "#ffffff70", 2.4),
      )
      .shape("M27 15l-9 13h6l-2 10 10-14h-6z", "#ffe14d", undefined, 1.4),
  ),
};

export const ITEM_HALO = brushed({ width: 64, height: 64 }, (brush) =>
  brush
    .fill(oval(32, 32, 32), brush.outwards(32, 32, 32, "#fff6c8e0", "#ffe48a70", "#ffe48a00"))
    .fill(oval(32, 54, 13, 3.5), "#14202c50"),
);

/** The mark under each player's creature, in the side's shape and colour. */
export const SIDE_MARKS: readonly Frame[] = [oval(34, 18, 28, 13), "M34 2l31 16-31 16L3 18z"].map(
  (outline, player) => ({
    ...brushed({ width: 68, height: 38 }, (brush) =>
      brush
        .line(outline, "#121821", 6)
        .fill(outline, `${sideColour(player)}a0`)
        .line(outline, sideColour(player), 3.4),
    ),
    anchor: { x: 34, y: 7 },
  }),
);

/** What skills are made of. */
export const SPARKS = {
  bolt: brushed({ width: 64, height: 68 }, (brush) => {
    const zigzag = "M32 2 21 20l20 6-15 21 13 3-7 16";
    brush
      .line(zigzag, "#8f7bff50", 20)
      .line(zigzag, "#ffe14d", 8)
      .line("M41 26l12 9-3 8M26 47l-12-4", "#ffe98a", 2.4)
      .line(zigzag, "#fff", 3.6);
  }),
  bramble: brushed({ width: 64, height: 72 }, (brush) => {
    const green = brush.downwards(2, 70, "#b6f06a", "#3f9e3c", "#24602e");
    brush
      .shape("M14 68Q15 48 4 32q21 10 23 36z", green, undefined, 2)
      .shape("M37 68q3-30 24-42-12 20-10 42z", green, undefined, 2)
      .shape(
        "M22 69q5-14 3-26l-8-7 8 1q0-20 12-34-2 14 1 24l8-3-7 9q2 18 4 36z",
        green,
        undefined,
        2,
      )
      .shape(oval(33, 46, 5), "#ff8fb8", undefined, 1.6)
      .fill(oval(33, 46, 1.8), "#ffe98a");
  }),
  foliage: brushed({ width: 24, height: 24 }, (brush) =>
    brush.shape(
      "M3 21Q1 3 21 3q1 19-18 18z",
      "#8fe05a",
      () => brush.line("M3 21 15 9", "#2f7d34", 1.4),
      1.4,
    ),
  ),
  wave: brushed({ width: 68, height: 60 }, (brush) =>
    brush.shape(
      "M3 55Q12 50 15 30 20 5 42 5q18 1 20 17-9-7-16-1-8 10 3 22 6 8 16 12-30 5-62 0z",
      brush.downwards(5, 56, "#8feaff", "#2c9fe0", "#2358b8"),
      () =>
        brush
          .fill("M14 30Q16 0 46 0l22 12-4 14q-10-9-18-4-3-7-9-3-6-3-8 4-8-2-15 7z", "#f2fdff")
          .line("M22 48q4-7 5-15M33 50q-1-6 0-13", "#bff2ff90", 2),
      2,
    ),
  ),
  whirl: brushed({ width: 128, height: 128 }, (brush) => {
    brush.context.translate(64, 64);
    for (let arm = 0; arm < 5; arm++) {
      brush.context.rotate((2 * Math.PI) / 5);
      brush.fill(
        "M2-3Q36-32 60 14 36-16 2 3z",
        brush.outwards(0, 0, 62, "#fff", "#9feaffd0", "#4fd2ff60"),
      );
    }
  }),
  blaze: brushed({ width: 60, height: 76 }, (brush) =>
    brush
      .fill(
        "M30 74Q4 73 5 50q0-11 7-21 1 9 6 11Q15 17 33 2q-2 16 9 26 3-4 3-10 11 14 11 32 0 23-26 24z",
        brush.downwards(2, 74, "#e8321f", "#ff6a1f", "#ff9a26"),
      )
      .fill("M30 73q-17-1-16-19l8 3q-3-17 8-29 1 13 9 20l5-5q9 28-14 30z", "#ffc933")
      .fill("M30 73q-14-5 1-22 12 18-1 22z", "#fff6c8"),
  ),
} satisfies Record<string, Frame>;
