import { allTiles, type Cell, cellOf, type Tile } from "@salient/ecs-core";
import { type BoardParts, fill, refuse, type Scene, stroke } from "@salient/game/board";
import { type Session, sideColour, sideStyle } from "@salient/game/shell";
import { type Frame, Highlights } from "@salient/renderer";
import { type Lake, placeOf, reachOf, type Types } from "./rules.ts";

export const CELL_SIZE = 64;

const ICE = { colour: 0xbfe3f2, fill: 0.9 };
const WATER = { colour: 0x12304a, fill: 1, rim: 0 };
const REACH = { colour: 0x2fbf71, fill: 0.45 };

function skater(player: number): Frame {
  return {
    width: CELL_SIZE,
    height: CELL_SIZE,
    paint(context) {
      context.translate(CELL_SIZE / 2, CELL_SIZE / 2);
      context.scale(2, 2);
      fill(context, sideColour(player), sideStyle(player).shape);
      stroke(context, "#12304a", 1.5, sideStyle(player).shape);
    },
  };
}

/** What is drawn, and what a click does. The board itself follows the match and takes the input. */
export function createScene(board: BoardParts, session: Session<Types>): Scene<Types> {
  const { stage, layout, ground, pieces } = board;
  const atlas = stage.createAtlas({ skater0: skater(0), skater1: skater(1) }, 3);
  const surface = ground.addChild(new Highlights(stage, layout));
  const cellsOf = (lake: Lake, tiles: readonly Tile[]): Cell[] =>
    tiles.map((tile) => cellOf(lake.grid, tile));
  return {
    show(lake) {
      const tiles = allTiles(lake.grid);
      const holes = tiles.filter((tile) => lake.components.Ice.isBroken[tile]);
      surface.show([
        { cells: cellsOf(lake, tiles), ...ICE },
        { cells: cellsOf(lake, holes), ...WATER },
      ]);
      pieces.sync(
        [0, 1].map((player) => ({
          id: player,
          cell: cellOf(lake.grid, placeOf(lake, player)),
          texture: atlas.texture(player === 0 ? "skater0" : "skater1"),
        })),
      );
    },
    animate: ({ player, from, to }) => pieces.walk(player, [from, to], { stepMs: 300, hop: 0 }),
    look() {
      const { world, viewer, canOrder } = session.view.value;
      if (!canOrder || viewer === null) return {};
      return { highlights: [{ cells: cellsOf(world, reachOf(world, viewer)), ...REACH }] };
    },
    activate(to) {
      const refusal = session.submit({ order: "glide", to });
      if (refusal) refuse(refusal.reason);
    },
  };
}
