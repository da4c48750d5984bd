import { allTiles, createRandom, distance, randomItem } from "@salient/ecs-core";
import { territoryMode } from "@salient/game";
import { expect, test } from "vitest";
import { classicTables } from "../scenes.ts";
import { AStar } from "./a-star.ts";
import { SharedFields } from "./shared-fields.ts";

test("shared fields find ways as short as A* does, round obstacles that move each turn", () => {
  const world = territoryMode.createWorld({ tables: classicTables, setup: {}, seed: 1 });
  const { moveCost } = world.ground;
  const land = allTiles(world.grid).filter((tile) => moveCost[tile] > 0);
  const random = createRandom(1);
  const goal = world.components.Position.tile[world.buildings()[0]];
  const blocked = new Set();
  const isOpen = (tile) => tile === goal || !blocked.has(tile);
  const [fields, aStar] = [new SharedFields(world), new AStar(world)];
  const costOf = (path) => path.reduce((sum, tile) => sum + moveCost[tile], 0);
  for (let turn = 0; turn < 30; turn++) {
    fields.beginTurn();
    for (let added = 0; added < 3; added++) blocked.add(randomItem(random, land));
    const start = randomItem(random, land.filter(isOpen));
    const [path, shortest] = [fields, aStar].map((finder) => finder.find(start, goal, isOpen));
    if (shortest[0] !== goal) continue;
    expect([path[0], costOf(path), path.every(isOpen)]).toEqual([goal, costOf(shortest), true]);
    expect(distance(world.grid, start, path.at(-1))).toBe(1);
  }
});
