import type { Frame } from "@salient/renderer";
import { type Brush, brushed, INK, oval } from "@salient/shell/board";
import { LIVERIES, type Livery } from "../sides.ts";

// The figures are drawn in a box of 100 x 100, facing right, with their feet at (50, 91).
const STEEL = { light: "#f2f6fa", colour: "#b9c4d2", dark: "#6f7d92" };
const BRASS = "#f0bd52";
const LEATHER = "#5a3a28";
const SHADE = "#14102a38";
const SHINE = "#ffffff70";

function body(brush: Brush, { light, colour, dark }: Livery): void {
  brush
    .shape("M40 48Q20 58 14 84q9-4 14 1 7-5 16-2z", dark)
    .shape("M38 76h11v10q2 1 2 5H37z", STEEL.dark)
    .shape("M53 76h11v9q6 1 6 6H53z", STEEL.colour)
    .shape("M36 52q14-8 29 0l4 27q-18 6-36 0z", brush.downwards(48, 84, light, colour, dark), () =>
      brush.fill("M30 68h42v6H30z", LEATHER).fill("M54 66h7v9h-7z", BRASS),
    );
}

function arm(brush: Brush, { colour }: Livery): void {
  brush.shape("M61 53q10 0 16 9l-5 7q-9-3-12-8z", colour).shape(oval(78, 66, 5.5), STEEL.colour);
}

function axeman(brush: Brush, livery: Livery): void {
  const { light, colour, dark } = livery;
  body(brush, livery);
  brush
    .line("M76 84 83 20", INK, 8)
    .line("M76 84 83 20", "#a5703f", 3.6)
    .shape("M80 27q9 0 14-9 8 16-1 31-4-9-15-10z", STEEL.colour, () =>
      brush.line("M94 18q8 16-1 31", STEEL.light, 8),
    );
  arm(brush, livery);
  brush
    .shape("M64 24q9-3 7-17 11 13 0 26z", "#d9c9a3")
    .shape("M36 34h33v12q-15 12-32 2z", "#f3c096")
    .shape("M37 43q9 5 16 3 8-3 16-2 1 14-13 20-17-5-19-21z", "#b5561f", () =>
      brush.line("M50 51l2 8M60 51l-1 8", "#7d3512", 1.6),
    )
    .fill(oval(51, 40.5, 2, 2.6), INK)
    .fill(oval(64, 40.5, 2, 2.6), INK)
    .shape("M32 35q0-23 20-23t19 23z", brush.downwards(12, 36, light, colour, dark), () =>
      brush.line("M40 25q2-7 9-9", SHINE, 3),
    )
    .shape("M31 31h41v6H60v8h-5v-8H31z", BRASS, undefined, 2)
    .shape("M40 22Q27 21 27 4q-15 19 8 28 6-3 5-10z", "#fff3d6")
    .shape(oval(35, 67, 17), colour, () =>
      brush
        .fill("M35 67V48h20zv19H15zH15V48zh20v19z", "#fff3d6")
        .fill("M14 72q24 12 38-16v32H14z", SHADE)
        .line(oval(35, 67, 16), dark, 6),
    )
    .shape(oval(35, 67, 5), BRASS, undefined, 2);
}

function swordsman(brush: Brush, livery: Livery): void {
  const { light, colour, dark } = livery;
  body(brush, livery);
  brush
    .shape("M75 58l4-37 7-10 3 12-6 36z", STEEL.light, () =>
      brush.fill("M79 60l7-50h9v50z", STEEL.colour),
    )
    .shape("M70 54l20 3-1 5-20-3z", BRASS, undefined, 2);
  arm(brush, livery);
  brush
    .shape("M55 17Q55 0 38 2 21 5 17 29q7-3 9-9 1 7-1 12 10-4 13-12z", light, () =>
      brush.fill("M14 34Q24 8 52 14l-8 20z", colour),
    )
    .shape("M34 27q0-13 18-13t18 13l3 11-4 13q-17 8-35-1z", STEEL.light, () =>
      brush
        .fill("M30 10h45v19H30z", colour)
        .fill("M30 10h14q-5 22 2 48H30z", SHADE)
        .line("M49 21q5-3 11-2", SHINE, 3)
        .line("M30 29h45", BRASS, 3.4)
        .line("M46 37h26M60 37v11", INK, 4.4),
    )
    .shape("M35 45l19 21-19 24-19-24z", colour, () =>
      brush.fill("M35 40v55h25V40z", dark).line("M35 46l18 20-18 23-18-23z", STEEL.light, 6),
    )
    .fill("M35 58l2.4 6 5.6 2.5-5.6 2.5-2.4 7-2.4-7-5.6-2.5 5.6-2.5z", BRASS);
}

const SCALE = 0.61;

/** Each army's figure. The red one carries a round shield, and the blue one a diamond. */
export const WARRIORS: readonly Frame[] = [axeman, swordsman].map((draw, player) =>
  brushed({ width: 64, height: 60, anchor: { x: 32, y: 42 } }, (brush) =>
    brush.at(1, 1, SCALE, () => draw(brush, LIVERIES[player])),
  ),
);

const BASE_SHAPES = [oval(30, 15, 23, 10), "M30 2l28 13-28 13L2 15z"];

export const BASES: readonly Frame[] = LIVERIES.map(({ colour, dark }, player) =>
  brushed({ width: 60, height: 32, anchor: { x: 30, y: 2 } }, (brush) =>
    brush
      .at(0, 2.5, 1, () => brush.fill(BASE_SHAPES[player], "#0005"))
      .fill(BASE_SHAPES[player], dark)
      .line(BASE_SHAPES[player], colour, 2.4),
  ),
);
