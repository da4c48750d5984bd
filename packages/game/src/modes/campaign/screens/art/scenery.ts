// What grows and lies in the landscapes. Each thing stands on the origin.

import { type Brush, oval } from "@salient/shell/board";

export type Prop = (brush: Brush) => void;

const EDGE = "#1a202c77";

function solid(brush: Brush, outline: string, colour: string, detail?: () => void): void {
  brush.fill(outline, colour);
  if (detail) brush.within(outline, detail);
  brush.line(outline, EDGE, 1.6);
}

function shadow(brush: Brush, width: number): void {
  brush.fill(oval(width * 0.25, 0, width, width * 0.3), "#141a3033");
}

export const oak: Prop = (brush) => {
  shadow(brush, 28);
  solid(brush, "M-7 1q4-8 3-24h8q-1 16 3 24z", "#74502f");
  const crown =
    "M-18-18q-16-3-11-18-3-15 12-17 6-14 21-9 15-2 17 12 13 6 7 18 1 15-16 14-14 7-30 0z";
  solid(brush, crown, "#2f6f3c", () => {
    brush.fill(oval(-5, -46, 25, 20), "#4a9445");
    brush.fill(oval(-11, -51, 11, 8) + oval(6, -55, 8, 6) + oval(-19, -38, 6, 4), "#7cba55");
  });
};

export const bush: Prop = (brush) => {
  shadow(brush, 15);
  solid(brush, "M-14 0q-7-10 3-14 4-10 14-5 13-1 11 9 6 9-4 10z", "#3d8440", () => {
    brush.fill(oval(-3, -15, 12, 8), "#68ab4e");
    brush.fill(oval(-7, -8, 1.6) + oval(4, -12, 1.6) + oval(9, -5, 1.6), "#ffe9f0");
  });
};

export const haystack: Prop = (brush) => {
  shadow(brush, 18);
  solid(brush, "M-17 0Q-18-24 0-31 18-24 17 0 0 5-17 0z", "#e5bd58", () => {
    brush
      .fill("M3-33Q14-14 7 5h14v-38z", "#c0923a")
      .line("M-16-12q16 6 32 0M-8-2v-5M-5-16l2-7", "#8f6a2a", 1.3);
  });
};

export const tuft: Prop = (brush) => {
  brush.line("M-3 0l-2-5M0 0v-7M3 0l3-5", "#3f7d3a88", 1.4);
};

export const flowers: Prop = (brush) => {
  brush.fill(oval(-4, 0, 1.6) + oval(3, -3, 1.6), "#fffbe8").fill(oval(4, 3, 1.5), "#ffd84e");
};

export const cactus: Prop = (brush) => {
  shadow(brush, 15);
  const body =
    "M-5 0v-15q-13 0-13-10v-9q4-6 7 0v8q0 4 6 4v-22q5-10 10 0v15q6 0 6-4v-6q4-6 7 0v7q0 10-13 10V0z";
  solid(brush, body, "#5d9c58", () =>
    brush.line("M3 0v-46M17-40v12", "#39724a", 4).line("M-2-4v-38", "#9ccb7a", 1.2),
  );
};

export const pyramid: Prop = (brush) => {
  brush.fill("M10 8l62-12-30-12z", "#5a2c1433");
  solid(brush, "M-46-4L0-58 44-8 10 8z", "#f3d08a", () => {
    brush.fill("M0-60L10 9l40-14z", "#bd8248");
    brush.line("M-40-15L8-5l32-12M-30-26l36 8 26-10M-20-37l24 6 18-7", "#7a4a2a55", 1.2);
  });
};

export const palm: Prop = (brush) => {
  shadow(brush, 22);
  solid(brush, "M-5 0q-1-26 8-46l4 1Q2-24 4 0z", "#a5713f");
  const fronds =
    "M5-46q-18-10-32 8 16-6 32-8-14 4-19 21 12-10 19-21 6 10 18 19-2-16-18-19 16 1 30 4-10-17-30-4 8-9 17-16-18-2-17 16-4-19-23-14z";
  solid(brush, fronds, "#4c9a4a");
};

export const ripple: Prop = (brush) => {
  brush.line("M-11 0q5-4 11 0t11 0M-5 5q5-3 11 0", "#a8703a55", 1.3);
};

export const bones: Prop = (brush) => {
  brush.line("M-7 2l14-3M-4 4l-1-6M0 3l-1-6M4 2l-1-5", "#fff6dfcc", 1.4);
};

export const pine: Prop = (brush) => {
  shadow(brush, 20);
  solid(brush, "M-3 1v-12h6V1z", "#5c4232");
  for (const [y, scale] of [
    [-8, 1],
    [-24, 0.8],
    [-39, 0.58],
  ]) {
    brush.at(0, y, scale, () =>
      solid(brush, "M0-34L23 0Q0 7-23 0z", "#25605e", () => {
        brush
          .fill("M0-36L19-8l-8 2-5-5-7 7-6-6-6 4-7-2z", "#fbfeff")
          .fill("M0-36l4 44h24z", "#2a4a8a2a");
      }),
    );
  }
};

export const iceSpikes: Prop = (brush) => {
  shadow(brush, 18);
  solid(brush, "M-15 0l-5-22 10 8 6-28 10 22 10-10-1 30q-15 5-30 0z", "#a5e3fa", () => {
    brush.fill("M-4-42L0 3h7L6-20zM16-30L9 3h9z", "#58aee0").line("M-7-16l3-17", "#fff", 1.6);
  });
};

export const drift: Prop = (brush) => {
  brush.fill("M-12 2q8-9 15-4 6-2 10 4z", "#ffffffcc").line("M-12 2h25", "#7fa8d055", 1.4);
};

export const crack: Prop = (brush) => {
  brush.line("M-10-3l6 3 4-2 4 5 7 1M0-2l2-5", "#28385544", 1.2);
};

function peak(cap: string, crown: string): Prop {
  return (brush) =>
    solid(brush, "M-52 0l22-36 8 4L-2-74l16 24 7-3L54 0Q0 14-52 0z", "#8a8296", () => {
      brush.fill(crown, cap).fill("M-2-76l5 30-8 14L8-12 2 12h60v-88z", "#221c3c66");
      brush.line("M-30-35l5 18-7 10", "#221c3c44", 1.6);
    });
}

export const snowyPeak = peak("#f2f5fb", "M-24-42l10-4 5 8 8-9 9 7 6-6 14 2-28-40z");
export const fieryPeak = peak("#ff8a3a", "M-14-58l5 3-2 22 6-8 2-13 6 4 3 22 3-26 6-4-17-22z");

export const boulder: Prop = (brush) => {
  shadow(brush, 16);
  solid(brush, "M-15 0l2-13 10-7 13 4 6 15q-15 6-31 1z", "#a09aa4", () => {
    brush.fill("M-16-4l14-6 13-7 8 22h-35z", "#2a244044");
  });
};

export const deadTree: Prop = (brush) => {
  shadow(brush, 12);
  brush
    .line("M0 0l-1-20 4-16", "#2b2430", 5)
    .line("M-1-17l-11-9-1-10M1-26l10-5 3-9M3-36l-4-9", "#2b2430", 2.6);
};

export const pebbles: Prop = (brush) => {
  brush.fill(oval(-3, 1, 3.5, 2.2) + oval(5, -1, 2.2, 1.5), "#2a244044");
  brush.fill(oval(-3.5, 0, 3, 1.8) + oval(4.6, -1.7, 1.8, 1.2), "#d5d0d899");
};
