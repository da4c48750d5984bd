import type { Frame } from "@salient/renderer";
import { type Brush, brushed, INK, oval } from "@salient/shell/board";
import type { CreatureRow } from "../../schema.ts";

// The creatures are drawn in a box of 100 x 100, facing right, standing on (50, 92).
const SHINE = "#ffffff80";

function eye(brush: Brush, x: number, y: number, size: number, iris: string): void {
  brush.at(x, y, size, () =>
    brush
      .shape(oval(0, 0, 5, 5.6), "#fff", undefined, 1.6)
      .fill(oval(1.1, 0.3, 3.3, 4), iris)
      .fill(oval(1.4, 0.3, 1.9, 2.6), INK)
      .fill(oval(0.1, -1.7, 1.3), "#fff"),
  );
}

/** An owl made of thundercloud, with lightning for ears and tail. */
function storm(brush: Brush): void {
  const spark = brush.downwards(2, 92, "#fff7b0", "#ffd23c", "#ffa726");
  const cloud =
    "M30 38a15 15 0 0 1 20-14 15 15 0 0 1 24 5 13 13 0 0 1 10 19 13 13 0 0 1-3 22 13 13 0 0 1-19 10 14 14 0 0 1-23-1 13 13 0 0 1-14-19 13 13 0 0 1 5-22z";
  brush
    .shape("M32 64 17 62l4 8-18 3 11 5-5 11 17-10-3-4 12-1z", spark)
    .shape("M80 46q12-3 17-12 4 16-3 21 1 7-12 11z", "#4a43a0")
    .shape("M38 30 27 17l8-1-6-13 19 15-7 2 8 7z", spark)
    .shape("M63 26l7-9-6-2L82 2l-5 14 7 1-11 14z", spark)
    .shape("M44 80l-3 10 5-2 3 3 2-10zM59 80l1 11 3-3 5 2-3-11z", "#ffc933", undefined, 2)
    .shape(cloud, brush.downwards(18, 86, "#a59cf7", "#7467dc", "#4a43a0"), () =>
      brush
        .fill("M38 84q-3-24 19-24t19 24z", "#cfcaff")
        .line("M46 69l4 3 4-3M58 69l4 3 4-3M52 76l4 3 4-3", "#7467dc", 1.8)
        .fill(oval(48, 45, 13, 12.5) + oval(70, 45, 11.5, 12.5), "#eeebff")
        .line("M34 34q2-7 10-7", SHINE, 3),
    )
    .shape("M33 50Q14 50 5 34q-4 14 4 19-1 8 8 9 3 8 17 5 5-8-1-17z", "#5d52c4", () =>
      brush.line("M9 53l14 3M17 62l10-1", "#393384", 1.8),
    );
  eye(brush, 49, 46, 1.45, "#ffc21f");
  eye(brush, 70, 46, 1.3, "#ffc21f");
  brush
    .line("M39 35l17 6M79 36l-15 5", INK, 3.2)
    .shape("M55 51q5-4 10 0l-4 10z", "#ffb020", undefined, 1.8);
}

function toadstool(brush: Brush, x: number, y: number, size: number): void {
  brush.at(x, y, size, () =>
    brush
      .shape("M-2.5 0v-7h5V0z", "#fff1d0", undefined, 2.2 / size)
      .shape("M-8-6q1-9 8-9t8 9z", "#e58bd8", undefined, 2.2 / size)
      .fill(oval(-2.5, -10, 1.5) + oval(3, -9, 1.2), "#fff"),
  );
}

/** A tortoise that carries a garden. */
function leaf(brush: Brush): void {
  const skin = brush.downwards(40, 94, "#e3dd8e", "#b5bd5c", "#7f9440");
  const fern = "M55 38q-2-24 12-27 11 0 10 10-2 8-8 5-3-3 0-6";
  const foliage = brush.downwards(8, 40, "#c8f56e", "#58b93f");
  brush
    .shape("M14 70 2 76q8 5 16 2z", skin)
    .shape("M29 74h12v14H28zM62 72h11l2 16H62z", "#6e8238")
    .shape("M16 72h16l1 20H15q-2-10 1-20zM48 72h16q3 10 2 20H48z", skin)
    .line("M21 92v-3M27 92v-3M54 92v-3M60 92v-3", INK, 1.6)
    .line(fern, INK, 8)
    .line(fern, foliage, 4);
  toadstool(brush, 37, 37, 1.9);
  toadstool(brush, 18, 48, 1.15);
  brush
    .shape("M8 71Q8 32 42 32t32 39z", brush.downwards(32, 72, "#a97744", "#6f4729"), () =>
      brush
        .line(
          "M20 72l3-11 13-3 7 7-1 8M43 65l9-8 12 4 3 11M36 58V46M52 57V44M23 61 12 55",
          "#422816",
          2,
        )
        .shape(
          "M4 28h76v22q-6 8-12 1-5 7-11 0-6 8-12 0-5 7-11 1-7 7-11-1-9 7-19-1z",
          brush.downwards(32, 56, "#93dd52", "#3f9e3c"),
          undefined,
          1.8,
        )
        .line("M29 40q6-4 12-4", SHINE, 2.6)
        .fill(oval(55, 42, 2) + oval(46, 46, 1.5) + oval(62, 46, 1.4), "#fff3a0"),
    )
    .shape("M7 69q34 6 67 0 3 4 0 8-33 7-67 0-3-4 0-8z", "#e9c987")
    .shape("M62 62q0-20 18-20 15 0 17 15 2 15-15 17-17 3-20-12z", skin, () =>
      brush.fill(oval(74, 65, 4, 2.6), "#f0906b90").line("M70 49q3-3 8-3", SHINE, 2.6),
    )
    .line("M81 66q8 3 15-3", INK, 1.8)
    .fill(oval(93, 56, 0.9), INK);
  eye(brush, 82, 55, 1.1, "#8a4d1e");
}

/** A nautilus with a moonlit shell, riding its own wave. */
function tide(brush: Brush): void {
  const flesh = brush.downwards(36, 90, "#ffd0c2", "#ff8f9c", "#d9587f");
  brush
    .shape(
      "M6 78q8-3 9 5 7-7 15-2h44q9-6 14 0 3-5 8-5 1 17-45 17Q7 93 6 78z",
      brush.downwards(76, 94, "#c9f6ff", "#3fb4ee"),
    )
    .shape("M76 62q13 4 14-6-5-2-1-6 10 1 8 12-3 12-21 10z", "#e0678a")
    .shape("M70 68q8 8 14 5 1-5 6-3 3 12-10 13-11 0-17-9z", flesh)
    .shape("M56 70q1 13 10 12 5-2 6 3-3 7-14 4-11-4-11-17z", flesh)
    .shape(oval(39, 44, 33, 34), brush.downwards(8, 78, "#7fe3f2", "#2c9fe0", "#2358b8"), () =>
      brush
        .line(
          "M40 9q8 8 5 19M22 13q11 5 13 15M8 29q12-2 20 6M5 48q9-7 20-5M13 66q3-11 14-14M30 77q-3-11 3-19M58 14q2 11-5 19",
          "#e8fcff",
          4.4,
        )
        .fill(oval(41, 44, 17), "#dff8ff")
        .line("M41 45q-5-1-3-6 4-5 9 0 5 8-3 13-11 4-15-6-3-14 10-18 17-2 20 16", "#1d4f9e", 2.8)
        .fill("M0 52q20 28 60 10v20H0z", "#14246a40"),
    )
    .shape("M48 60q0-21 19-21t19 19q0 17-19 18-18 0-19-16z", flesh, () =>
      brush.fill(oval(60, 68, 4, 2.4), "#d9406b70"),
    )
    .shape("M45 58q-3-28 22-28 16 0 24 15-12-3-21 0-15 3-25 13z", "#2a6fd0", () =>
      brush.fill(
        oval(58, 42, 2.2) + oval(67, 37, 1.8) + oval(76, 39, 1.5) + oval(52, 48, 1.4),
        "#bff2ff",
      ),
    )
    .line("M72 68q4 3 8-1", INK, 1.8)
    .shape(oval(88, 24, 4.5), "#c9f6ff90", undefined, 1.4)
    .shape(oval(80, 12, 2.8), "#c9f6ff90", undefined, 1.4);
  eye(brush, 67, 57, 1.3, "#17a8a0");
  eye(brush, 81, 56, 0.9, "#17a8a0");
}

/** A young rhinoceros of cooling lava, with a mane of fire. */
function flame(brush: Brush): void {
  const fire = brush.downwards(2, 54, "#ff4d2e", "#ff8f1f", "#ffc933");
  const rock = brush.downwards(36, 92, "#86626a", "#54404f", "#352a3a");
  const ember = "#ffab2e";
  brush
    .shape("M16 66Q1 64 3 50q1-5 0-12 7 4 8 11l3-4q6 11 2 21z", "#ff8f1f", () =>
      brush.fill("M13 66Q6 61 8 53q7 5 5 13z", "#ffe98a"),
    )
    .shape(
      "M21 54Q13 40 18 25q4 8 9 9-3-15 5-25 2 10 9 14 0-13 12-21-2 12 6 19 3-3 3-8 12 14 6 35z",
      fire,
      () => brush.fill("M28 54q-4-8-2-14l9 4q-2-9 1-15l9 8q0-10 5-16 2 10 12 16v17z", "#ffe98a"),
    )
    .shape("M31 74h11v14H31zM62 74h11l1 14H62z", "#2c2331")
    .shape(
      "M13 64q0-23 29-23 27 0 28 21l-6 16 1 14H50l-1-11q-8 2-16 0l-1 11H17l-1-15q-3-5-3-13z",
      rock,
      () =>
        brush
          .line("M24 47l5 10-6 8 4 8M29 57l11 2 4-10M40 59l3 10 8 3M43 69l-6 6", "#ff5a1f80", 5)
          .line("M24 47l5 10-6 8 4 8M29 57l11 2 4-10M40 59l3 10 8 3M43 69l-6 6", ember, 2)
          .fill("M10 87h60v6H10z", "#ff7a26"),
    )
    .shape("M58 46q-9-6-6-17 12 2 14 13z", rock, () =>
      brush.fill("M59 43q-4-4-3-9 5 3 6 8z", ember),
    )
    .shape("M80 56q8-8 9-29 13 17 5 36z", brush.downwards(26, 62, "#fffbe0", "#ffd23c", "#ff7a26"))
    .shape("M52 58q0-18 17-18 11 0 14 14 15 3 14 15-1 11-20 11-25 0-25-22z", rock, () =>
      brush.fill(oval(88, 72, 14, 13), "#a57c78").line("M58 50q3-6 9-6", "#ffffff40", 2.6),
    )
    .line("M73 71q9 5 19 3", INK, 1.8)
    .shape("M77 73l1-7 4 8z", "#fff3d6", undefined, 1.3)
    .fill(oval(91, 66, 1.6, 2.2), INK);
  eye(brush, 71, 57, 1.15, "#ff7a1a");
  brush.line("M64 49l14 5", INK, 3.2);
}

const SIZE = 82;

function creatureFrame(draw: (brush: Brush) => void): Frame {
  const box = { width: SIZE, height: SIZE, anchor: { x: SIZE / 2, y: SIZE * 0.74 } };
  return brushed(box, (brush) => brush.at(1, 1, (SIZE - 2) / 100, () => draw(brush)));
}

export type CreatureArt = CreatureRow["art"];

export const CREATURES: Readonly<Record<CreatureArt, Frame>> = {
  storm: creatureFrame(storm),
  leaf: creatureFrame(leaf),
  tide: creatureFrame(tide),
  flame: creatureFrame(flame),
};

/** The colour of each art's skill. */
export const AURAS: Readonly<Record<CreatureArt, string>> = {
  storm: "#b9a8ff",
  leaf: "#8fe05a",
  tide: "#4fd2ff",
  flame: "#ff9a3c",
};
