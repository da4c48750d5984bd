// One painter for each sort of tile. Each draws a square of CELL_SIZE with its corner on the origin.

import { type Random, randomFraction, randomInt, randomItem } from "@salient/ecs-core";
import { type Brush, INK, oval } from "@salient/shell/board";
import type { TileKind } from "../../schema.ts";

/** Whether the neighbour on each side of the screen is of the same kind. */
export type Joins = Readonly<Record<"up" | "down" | "left" | "right", boolean>>;

export type TilePainter = (brush: Brush, joins: Joins, random: Random) => void;

const SQUARE = "M0 0h64v64H0z";
const SLABS = ["#948f84", "#8e8a81", "#999387", "#8a8780"];
const STEEL = ["#35606a", "#2f525f", "#3f6a62"];

export function paintFloor(brush: Brush, random: Random): void {
  const spot = (): number => randomInt(random, 12, 52);
  brush.fill(SQUARE, randomItem(random, SLABS));
  for (let grain = 0; grain < 10; grain++) {
    brush.fill(
      oval(randomInt(random, 3, 61), randomInt(random, 3, 61), 0.9),
      grain % 2 ? "#ffffff22" : "#10163026",
    );
  }
  const [x, y, wear] = [spot(), spot(), randomFraction(random)];
  if (wear < 0.14) brush.line(`M${x - 9} ${y - 8}l7 5 1 7 8 4m-9-11l7-2`, "#2a303c55", 1.2);
  else if (wear < 0.3)
    brush.fill(oval(x, y, 12), brush.outwards(x, y, 12, "#2a262244", "#2a262200"));
  else if (wear < 0.4) brush.line(`M${x - 3} 63l-2-6M${x} 63v-8M${x + 3} 63l3-5`, "#5d7d4a", 1.6);
  brush.line("M1.5 63V1.5H63", "#ffffff1c", 1.2).line(SQUARE, "#252c3866", 1.4);
}

/** The sides that face a tile of another kind. */
function rimOf({ up, down, left, right }: Joins): string {
  return [up || "M0 0h64", down || "M0 64h64", left || "M0 0v64", right || "M64 0v64"]
    .filter((side) => side !== true)
    .join("");
}

const wall: TilePainter = (brush, joins, random) => {
  const foot = joins.down ? 64 : 50;
  brush.fill(SQUARE, "#1d2c36");
  brush.fill(`M0 0h64v${foot}H0z`, randomItem(random, STEEL));
  for (let rib = 10; rib < 60; rib += 9) {
    brush
      .line(`M${rib} 8V${foot - 8}`, "#0d1a2255", 3)
      .line(`M${rib + 2.5} 8V${foot - 8}`, "#ffffff1f", 1.5);
    if (!joins.down) brush.line(`M${rib} 54v7`, "#0a121880", 3);
  }
  brush
    .line(`M3 3h58v${foot - 6}H3z`, "#8fb5c455", 1.6)
    .line(`M0 0h64v${foot}H0z`, "#0d1a2288", 1.5);
  if (!joins.down) brush.line("M1 50h62", "#9cc3d0", 1.5);
  brush.line(rimOf(joins), INK, 3);
};

const pit: TilePainter = (brush, joins) => {
  brush.fill(SQUARE, "#090d14");
  brush.within(SQUARE, () => {
    if (!joins.up)
      brush.fill("M0 0h64v40H0z", brush.downwards(0, 40, "#4d5560", "#232a35", "#090d14"));
    brush.line(rimOf(joins), INK, 15).line(rimOf(joins), "#e8b44c", 11);
    brush.context.lineCap = "butt";
    brush.context.setLineDash([8, 8]);
    brush.context.lineDashOffset = 4;
    brush.line(rimOf(joins), "#20242c", 11);
  });
};

const sandbags: TilePainter = (brush, { up, down, left, right }) => {
  const bag = (x: number, y: number, shade: string): void => {
    brush.at(x, y, 1, () =>
      brush.shape(
        "M-10-7q10-3 20 0 2 7 0 14-10 3-20 0-2-7 0-14z",
        shade,
        () => {
          brush.fill("M-12 3q12 4 24 0v8h-24z", "#4a3a1c44").line("M-6-4h10", "#fff6d866", 1.5);
        },
        1.6,
      ),
    );
  };
  brush.at(32, 32, 1, () => {
    if ((up || down) && !left && !right) brush.context.rotate(Math.PI / 2);
    brush.fill("M-30-12h62v34h-62z", "#10163030");
    for (const y of [-9, 9]) for (const x of [-21, 0, 21]) bag(x, y, "#b39b68");
    for (const x of [-10.5, 10.5]) bag(x, -1, "#d6c08a");
  });
};

/** Pawns go in, and shots do not. */
const thicket: TilePainter = (brush, _joins, random) => {
  for (const [x, y] of [
    [18, 18],
    [46, 20],
    [16, 45],
    [45, 46],
    [32, 32],
  ]) {
    const radius = randomInt(random, 13, 16);
    brush.shape(
      oval(x, y, radius),
      brush.outwards(x - 4, y - 5, 22, "#7cba55", "#2f6f3c"),
      undefined,
      1.5,
    );
  }
};

/** Pawns stop here, and shots go on. */
const mire: TilePainter = (brush) => {
  brush.fill("M8 20Q10 4 30 7q26-5 27 17 5 30-18 32Q4 62 8 20z", "#5a4630");
  brush.line("M18 24q7-4 13 0M32 40q7-4 13 0", "#8c7350", 2);
};

/** What stands on the floor of a tile. It follows from the flags, so any modded kind reads right. */
export function painterOf({ stand, move, shoot }: TileKind): TilePainter | null {
  if (!shoot) return stand || move ? thicket : wall;
  if (stand) return move ? null : mire;
  return move ? sandbags : pit;
}
