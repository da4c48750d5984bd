// The player's figures. Each stands on the origin, faces right, and is about 64 units tall.

import { type Brush, INK, oval } from "@salient/shell/board";

const BLUE = "#3d8bf0";
const NAVY = "#1f4f9c";
const GOLD = "#f2c14e";
const SKIN = "#f6c9a0";
const LEATHER = "#7a4a2a";
const SHADE = "#10163033";

export function paintKnight(brush: Brush): void {
  const steel = (top: number, bottom: number): CanvasGradient =>
    brush.downwards(top, bottom, "#ffffff", "#c3cedb", "#8493a8");
  brush
    .shape("M-8-36Q-26-24-23-3q9-4 20-4z", NAVY)
    .shape("M-9-15h8V0h-11q0-4 3-5zM2-15h8v10q4 1 4 5H2z", "#8493a8")
    .shape("M-11-36h22l2 24q-13 4-26 0z", BLUE, () => {
      brush.fill("M-14-21h28v4h-28z", LEATHER).fill("M3-22h5v6H3z", GOLD);
    })
    .shape(
      "M17-28l2-29 4-7 3 8-3 29z",
      steel(-64, -20),
      () => brush.line("M22.5-60l-2.5 33", "#7b8aa0", 1),
      2,
    )
    .shape("M12-31l16 2-.5 4-16-2z", GOLD, undefined, 2)
    .shape(oval(10, -31, 6, 5), steel(-37, -25))
    .shape(oval(19, -22, 4.2), "#c3cedb")
    .shape("M1-58q-2-12-15-10-8 3-8 15 7-8 16-1z", BLUE, () =>
      brush.line("M-3-61q-8-7-15 2", "#a8d4ff", 1.5),
    )
    .shape("M-12-47a12.5 12.5 0 0 1 25 0v11q-12 5-25 0z", steel(-60, -33), () => {
      brush.fill("M-14-62h8q-3 14 0 30h-8z", SHADE).fill("M-2-48h16v4.5H8v8H4v-8h-6z", INK);
      brush.line("M-12-51h26", GOLD, 2);
    })
    .shape("M-21-33q10-3 20 0v12q-1 10-10 14-9-4-10-14z", "#eef2f6", () => {
      brush.fill("M-11-36h12v14h-12zM-23-22h12v16h-12z", BLUE);
      brush.line("M-21-33q10-3 20 0v12q-1 10-10 14-9-4-10-14z", GOLD, 5.5);
    });
}

export function paintArcher(brush: Brush): void {
  const green = brush.downwards(-62, -10, "#63b85a", "#2f7a43");
  brush
    .line("M-15-40l-6-11M-12-41l-3-13", "#e8d9b0", 2)
    .shape("M-25-57l6 3v5l-5-2zM-17-60l5 4-1 5-4-3z", "#eef2f6", undefined, 1.4)
    .shape("M-20-40l9-4 8 24-8 3z", LEATHER)
    .shape("M-9-14h7V0h-10q0-4 3-5zM3-14h7v9q4 1 4 5H3z", LEATHER)
    .shape("M-9-35H9l4 24-6-2-5 3-5-3-5 3-5-2z", green, () => {
      brush.fill("M-14-21h28v3.5h-28z", LEATHER).line("M-8-34L8-20", "#c99658", 3);
    })
    .line("M19-54L3-29 19-4", "#f4ecd6", 1.2)
    .line("M19-54q1 6 6 11 7 14 0 28-5 5-6 11", INK, 6)
    .line("M19-54q1 6 6 11 7 14 0 28-5 5-6 11", "#d79a4c", 2.8)
    .shape("M3-33l21 1v6L3-25z", "#3f8f4c", undefined, 2)
    .line("M2-29h31", "#f4ecd6", 1.8)
    .shape("M32-32l6 3-6 3z", "#dfe6ee", undefined, 1.4)
    .shape(oval(26, -27, 3.5), SKIN, undefined, 2)
    .shape("M-11-37q12 3 22 0l-2 6q-9 4-19 0z", BLUE, undefined, 2)
    .shape("M-19-56q11-8 22-4 12 4 11 17-1 8-13 8-14-1-13-12 0-6-7-9z", green, () => {
      brush.shape(
        "M-3-44q1-9 10-9 8 3 7 11-2 7-9 6-8 0-8-8z",
        SKIN,
        () => {
          brush.fill("M-5-44q8-2 10-7 4 4 10 4v-9H-5z", "#b5652e");
        },
        1.6,
      );
    })
    .fill(oval(4, -43.5, 1.3, 2) + oval(10.5, -43.5, 1.3, 2), INK);
}

export function paintWizard(brush: Brush): void {
  const robe = brush.downwards(-68, 0, "#5aa2ff", "#2a55b8");
  brush
    .fill(oval(22, -53, 14), brush.outwards(22, -53, 14, "#bff6ff", "#7fe6ff88", "#7fe6ff00"))
    .line("M20-1l2-46", INK, 5.5)
    .line("M20-1l2-46", "#a9713c", 2.5)
    .shape("M22-62l6 8-6 9-6-9z", "#8ff0ff", () => brush.fill("M22-62v17l-6-9z", "#fff"), 2)
    .shape("M-9-36H9l7 35q-17 4-34 0z", robe, () => {
      brush.line("M-18-5q17 4 34 0", GOLD, 3).fill("M-20-40h13l-3 44h-10z", SHADE);
    })
    .shape("M5-34l14 5-2 12-12-7z", BLUE, undefined, 2)
    .shape(oval(21, -25, 3.6), SKIN, undefined, 2)
    .shape(oval(1, -41, 10.5, 9.5), SKIN)
    .shape(
      "M-9-42q4 5 9 4 5-3 11 0Q12-24 2-15-9-25-9-42z",
      "#f7f9fc",
      () => {
        brush.line("M1-31l1 10M6-32l-1 6", "#b9c4d4", 1.2);
      },
      2,
    )
    .fill(oval(1.5, -42, 1.3, 1.8) + oval(8, -42, 1.3, 1.8), INK)
    .shape("M-10-50q3-9 3-14l-9-1q8-9 17-4 6 7 10 19z", robe, () => {
      brush
        .fill("M-12-55h26v5h-26z", GOLD)
        .fill("M0-65l1 2.5 2.5 1-2.5 1-1 2.5-1-2.5-2.5-1 2.5-1z", "#fff");
    })
    .shape("M-19-46q4-6 19-6 13 0 16 4-16 4-35 2z", NAVY, undefined, 2.2);
}
