// Territory's board without the panels around it, so that tests can set up any scene.
import { addUnit, hasRoom, Match, setTerrain } from "@salient/ecs-core";
import { TerritoryBoard } from "../../../../packages/game/src/modes/territory/board/index.ts";
import { territoryMode } from "../../../../packages/game/src/modes/territory/mode.ts";
import { CellCursor, listenToPointer } from "../../../../packages/renderer/src/index.ts";

globalThis.openBoard = async (setup, extraUnits = 0) => {
  const tables = territoryMode.schemas.tables.parse(territoryMode.defaultTables);
  const match = new Match(territoryMode, { tables, setup, seed: 1 });
  const { world } = match;
  const tank = Object.keys(tables.units).indexOf("tank");
  const tiles = world.grid.width * world.grid.height;
  for (let tile = 0, left = extraUnits; tile < tiles; tile++) {
    const owner = tile < tiles / 2 ? 0 : 1;
    for (; left > 0 && hasRoom(world, tile, owner); left--) addUnit(world, tank, owner, tile);
  }
  const board = await TerritoryBoard.create(document.getElementById("host"), tables, world);
  const heard = [];
  listenToPointer(board.stage, board.layout, {
    click: ({ cell }) => heard.push(["click", cell]),
    rightClick: ({ cell }) => heard.push(["right", cell]),
    longPress: ({ cell }) => heard.push(["long", cell]),
    boxEnd: ({ min, max }) => heard.push(["box", min, max]),
  });
  const activate = (cell) => heard.push(["key", cell]);
  board.stage.world.addChild(new CellCursor(board.stage, board.layout, { label: "Map", activate }));
  board.stage.draw();
  Object.assign(globalThis, { board, match, heard, setTerrain });
};
