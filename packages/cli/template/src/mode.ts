import { allTiles, cellOf, type Mode } from "@salient/ecs-core";
import { playerToMove } from "@salient/game/kit";
import { bots } from "./bots.ts";
import { applyGlide, createLake, judge, placeOf, reachOf, type Types } from "./rules.ts";
import { schemas } from "./schema.ts";
import defaultTables from "./tables.json" with { type: "json" };

const PLAYERS = [0, 1];

export const thinIce: Mode<Types> = {
  id: "thin-ice",
  name: "Thin Ice",
  turns: "alternating",
  defaultTables,
  schemas,
  createWorld: createLake,
  activePlayers: (lake) => [playerToMove(lake)],
  applyOrder: applyGlide,
  systems: [judge],
  describe: (lake) => ({
    skaters: PLAYERS.map((player) => cellOf(lake.grid, placeOf(lake, player))),
    holes: allTiles(lake.grid)
      .filter((tile) => lake.components.Ice.isBroken[tile])
      .map((tile) => cellOf(lake.grid, tile)),
  }),
  standings: (lake) => PLAYERS.map((player) => ({ moves: reachOf(lake, player).length })),
  bots,
};
