// The computer's figures. Each stands on the origin, faces right, and is about 64 units tall.

import { type Brush, INK, oval } from "@salient/shell/board";

const BONE = "#f1ead2";
const EMBER = "#ff7a33";
const SHADE = "#20101c38";

function paintBone(brush: Brush, outline: string, width = 3): void {
  brush.line(outline, INK, width + 3.6).line(outline, BONE, width);
}

export function paintSkeleton(brush: Brush): void {
  brush.shape("M-7-36Q-22-28-22-9l5-4 3 6 4-6 5 2z", "#4a4058");
  paintBone(brush, "M-4-15l-3 6v7h-3M4-15l3 6v7h4M-8-32l-7 7 2 7M8-32l5 8 7-1");
  brush
    .line("M19-14l3-43", INK, 5.5)
    .line("M19-14l3-43", "#7a4a2a", 2.5)
    .shape(
      "M21-53q7 0 11-6 7 9 3 15l-3 1 2 2-4 5q-2-7-10-8z",
      "#a9b3ba",
      () => {
        brush.fill(`M18-56h8v14h-8z${oval(31, -50, 2.5)}`, "#a8582c");
      },
      2,
    )
    .shape(oval(20, -25, 3.4), BONE, undefined, 2)
    .shape("M-9-20H9l2 10-5-3-3 5-4-5-5 4-4-2z", EMBER, undefined, 2)
    .shape("M-9-36H9q2 11-4 16H-5q-6-5-4-16z", BONE, () => {
      brush.line("M-10-30h7M3-30h7M-9-25.5h6M3-25.5h6", INK, 2);
    })
    .shape("M-11-48a13 12.5 0 0 1 26 0q0 6-5 8v6H-3v-6q-8-2-8-8z", BONE, () => {
      brush
        .fill("M-13-62h9q-5 12 1 24h-10z", SHADE)
        .line("M1-38v4M4-38v4M7-38v4M1-60l2 4-2 3", INK, 1.2);
    })
    .fill(`${oval(0.5, -47, 3.8, 4.2)}${oval(10, -47, 3.2, 4.2)}M5.5-44l2 4h-4z`, INK)
    .fill(oval(1.2, -46.5, 1.6) + oval(10.4, -46.5, 1.5), "#ffab4d");
}

export function paintCount(brush: Brush): void {
  const pallor = "#e2e0f2";
  brush
    .shape(
      "M-8-37Q-23-34-28-3q6-6 12 0 7-5 14-1h8q5-7 12-4 3-9 11-9Q27-36 8-37z",
      "#2a2238",
      () => {
        brush.fill(
          "M0-36Q-17-28-20 0h50Q26-30 0-36z",
          brush.downwards(-36, 0, "#8e1630", "#e03a3a"),
        );
      },
    )
    .shape("M-7-14h6V0h-8zM2-14h6l1 10 4 4H2z", "#2a2238")
    .shape("M-8-36H9l1 24H-8z", "#3b3150", () => {
      brush.fill("M-3-36h9L2-20z", "#fff").fill("M-9-18h20v3.5H-9z", EMBER);
    })
    .shape(oval(1.5, -29, 2.4), EMBER, undefined, 1.2)
    .shape(oval(26, -26, 3.4), pallor, undefined, 2)
    .shape("M-21-53l15 7h15l13-7q-2 15-13 19H-7Q-18-38-21-53z", "#c02338")
    .shape("M-10-49q0-12 12-12t12 12q0 11-11 15-13-3-13-15z", pallor, () => {
      brush
        .fill("M-12-42v-21h28v14l-5-6-6 6-7-6-5 5z", "#221b30")
        .line("M-4-58q6-2 11 0", "#6b6090", 1.4);
    })
    .fill("M-3-47l6 2q-4 4-6-2zM13-47l-6 2q4 4 6-2z", "#e01030")
    .line("M-4-48l7 2.5M13.5-48l-6.5 2.5M0-40q5 2 9 0", INK, 1.4)
    .shape("M1-39.5h2.5l-1.2 4zM6-39.5h2.5l-1.2 4z", "#fff", undefined, 0.7);
}

export function paintFiend(brush: Brush): void {
  const hide = brush.downwards(-58, 0, "#ff6b45", "#b5212e");
  const wing = (): Brush =>
    brush.shape("M-5-32l-14-24q-12 9-13 28 5-6 9 1 5-5 8 3 4-3 9 1z", "#69204a", () => {
      brush.line("M-19-55l-4 28M-19-55l4 31", "#b0457a", 1.4);
    });
  wing();
  brush.context.scale(-1, 1);
  wing();
  brush.context.scale(-1, 1);
  brush
    .line("M-6-12q-17 8-17-4", INK, 5.5)
    .line("M-6-12q-17 8-17-4", "#d8403a", 2.4)
    .shape("M-24-23l5 8h-9z", "#d8403a", undefined, 1.6)
    .shape("M-9-14h8l-1 14h-8l2-6zM2-14h8l-1 8 3 6H3z", "#7d1a2a")
    .shape("M-10-35h20q4 14-1 24H-9q-5-10-1-24z", hide, () =>
      brush.fill(oval(2, -20, 6, 8), "#ffb06a"),
    )
    .shape("M8-31l7 7 8-2 1 5-11 3-7-6z", "#e8503c", undefined, 2)
    .fill(oval(24, -33, 13), brush.outwards(24, -33, 13, "#ffe27a", "#ff9a3377", "#ff9a3300"))
    .shape(
      "M24-26q-9-3-4-11l2 2q0-6 4-9 0 6 4 9 2 8-6 9z",
      "#ffb02e",
      () => brush.fill(oval(24, -30, 3, 4), "#fff6c8"),
      1.5,
    )
    .shape("M-9-50q-8-7-2-17 1 8 9 11zM12-50q8-7 2-17-1 8-9 11z", BONE, undefined, 2)
    .shape("M-11-46q0-11 12.5-11T14-46q0 11-12 13-13-2-13-13z", hide, () =>
      brush.fill("M-13-58h8q-4 12 1 26h-9z", SHADE),
    )
    .shape("M-4-49l7 3q-6 4-7-3zM13-49l-7 3q6 4 7-3z", "#ffec70", undefined, 1.2)
    .fill("M-3-41q7 2 13 0-2 5-6.5 5T-3-41z", INK)
    .fill("M-1-40.5h3l-1.5 3zM5-40.5h3l-1.5 3z", "#fff");
}
