import type { Frame } from "@salient/renderer";
import { sideColour } from "@salient/shell";
import { Brush, INK, oval } from "@salient/shell/board";
import type { Weapon } from "../../schema.ts";

export const CELL_SIZE = 64;

const GUNMETAL = "#39414f";
const WOOD = "#b06a34";
const GLOVE = "#f0c49a";
const LONG_RANGE = 10;
const SCATTERING_SHOTS = 4;

const GUNS = ["handgun", "longarm", "scattergun"] as const;
export type Gun = (typeof GUNS)[number];

/** The picture that suits a weapon's figures. */
export function gunOf({ shots, range }: Weapon): Gun {
  if (shots >= SCATTERING_SHOTS) return "scattergun";
  return range >= LONG_RANGE ? "longarm" : "handgun";
}

/** Each team's shape around the origin, for the helmet. */
const EMBLEMS = [oval(0, 0, 4.5), "M-6 0l6-6 6 6-6 6z", "M6 0L-4 5.5v-11z", "M-4-4h8v8h-8z"];

function paintArm(brush: Brush, outline: string, colour: string): void {
  brush.line(outline, INK, 10).line(outline, colour, 6.4).line(outline, "#ffffff30", 6.4);
}

/** From above, aiming right. */
const HOLDS: Readonly<Record<Gun, (brush: Brush, colour: string) => void>> = {
  handgun(brush, colour) {
    paintArm(brush, "M-2-14L9-10l9 7M-2 14l11-4 9-7", colour);
    brush
      .shape(oval(19, 0, 4.5, 5), GLOVE, undefined, 2)
      .shape("M18-2.2h14v4.4H18z", "#d5dce6", undefined, 1.8);
  },
  longarm(brush, colour) {
    paintArm(brush, "M-2-14l12 2 12 11M-2 14l8 1 5-9", colour);
    brush
      .shape(oval(23, 0, 4) + oval(12, 5, 3.6), GLOVE, undefined, 1.8)
      .shape("M26-1.6h17v3.2H26z", "#aeb8c6", undefined, 1.6)
      .shape("M2-1l27-1.8v5.6L2 6z", "#d9c58a", undefined, 1.8)
      .shape("M12-2h11v4H12z", GUNMETAL, () => brush.fill("M20-2h3v4h-3z", "#8ff0ff"), 1.4);
  },
  scattergun(brush, colour) {
    paintArm(brush, "M-2-14l11 1 11 9M-2 14l8 1 5-8", colour);
    brush
      .shape(oval(21, -4, 4) + oval(12, 6, 3.6), GLOVE, undefined, 1.8)
      .shape("M18-4.5h17V0H18zM18 0h17v4.5H18z", "#aeb8c6", undefined, 1.7)
      .shape("M2-2l19-3v10L2 7z", WOOD, undefined, 1.8);
  },
};

function soldier(team: number, gun: Gun): Frame {
  return {
    width: 72,
    height: 48,
    anchor: { x: 25, y: 24 },
    paint(context: CanvasRenderingContext2D): void {
      const brush = new Brush(context);
      const colour = sideColour(team);
      context.translate(25, 24);
      brush.shape(
        "M-19-8q0-3 3-3h8v22h-8q-3 0-3-3z",
        "#59604a",
        () => brush.line("M-20-4h10M-20 4h10", "#2c3126", 1.5),
        2,
      );
      HOLDS[gun](brush, colour);
      brush
        .shape(oval(-4, 0, 9, 19), colour, () => brush.fill("M-14-12h20v24h-20z", "#1b243088"))
        .shape(oval(-2, 0, 11, 10.5), colour, () => {
          brush.fill(
            oval(-2, 0, 12),
            brush.outwards(-5, -4, 15, "#ffffff88", "#ffffff00", "#10163066"),
          );
          brush.fill("M6-8h6V8H6q3-8 0-16z", INK);
        })
        .at(-3, 0, 0.9, () => brush.fill(EMBLEMS[team], team === 3 ? INK : "#fff"));
    },
  };
}

/** By team, then by gun. */
export const SOLDIERS: readonly Readonly<Record<Gun, Frame>>[] = EMBLEMS.map((_, team) => ({
  handgun: soldier(team, "handgun"),
  longarm: soldier(team, "longarm"),
  scattergun: soldier(team, "scattergun"),
}));

/** The very circle that shots hit. */
function base(team: number, width: number): Frame {
  return {
    width: CELL_SIZE + 8,
    height: CELL_SIZE + 8,
    paint(context: CanvasRenderingContext2D): void {
      const circle = oval(0, 0, (width * CELL_SIZE) / 2 - 1);
      context.translate(CELL_SIZE / 2 + 4, CELL_SIZE / 2 + 4);
      new Brush(context).fill(circle, "#0b0f1544").line(circle, `${sideColour(team)}99`, 1.5);
    },
  };
}

export function pawnFrames(teams: number, pawnWidth: number): Record<string, Frame> {
  return Object.fromEntries(
    SOLDIERS.slice(0, teams).flatMap((frames, team) => [
      [`base-${team}`, base(team, pawnWidth)],
      ...GUNS.map((gun) => [`${gun}-${team}`, frames[gun]]),
    ]),
  );
}
