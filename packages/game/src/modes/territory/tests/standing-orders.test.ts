// The orders that save clicks: a mix of recruits, walking together, and expanding.

import { expect, it } from "vitest";
import { battle, piece, soldiers } from "../testing/battle.ts";

const LINE = [".".repeat(24)];

it("buys a mix in its proportions, however short the gold", () => {
  const { turn, wait, units } = battle({
    map: LINE,
    mod: { buildings: { hq: { income: 20, incomeEvery: 1 } } },
  });
  turn({ order: "repeat", at: [0, 2], mix: [{ type: "tank" }, { type: "soldier", count: 2 }] });
  wait(7);
  expect(units(0).map(({ type }) => type)).toEqual([
    "tank",
    "soldier",
    "soldier",
    "tank",
    "soldier",
    "soldier",
  ]);
});

it("keeps a building busy with a mix, for as long as the gold lasts", () => {
  const { turn, units } = battle({ map: LINE, gold: [999, 0] });
  turn({ order: "repeat", at: [0, 2], mix: [{ type: "soldier" }, { type: "sniper" }] });
  expect(units(0)).toHaveLength(5);
});

it("leaves a waiting builder some of the gold that a mix would take", () => {
  const { turn, wait, buildingAt } = battle({
    map: LINE,
    mod: { buildings: { hq: { income: 20, incomeEvery: 1 } } },
    units: [soldiers(0, [8, 0])],
  });
  turn(
    { order: "repeat", at: [0, 2], mix: [{ type: "soldier" }] },
    { order: "build", type: "tower", from: [8, 0], at: [9, 0] },
  );
  wait(4);
  expect(buildingAt([9, 0])?.type).toBe("tower");
});

it("keeps besiegers together on their way", () => {
  const { turn, places } = battle({
    map: LINE,
    units: [soldiers(0, [0, 0]), piece("artillery", 0, [0, 0])],
    buildings: [piece("tower", 1, [20, 0])],
  });
  turn({ order: "attack", from: [0, 0], at: [20, 0], together: true });
  expect(places()).toEqual({ "1,0": 2 });
});

it("ends the pace of an order to walk together with that order", () => {
  const { turn, places } = battle({
    map: LINE,
    units: [soldiers(0, [0, 0]), piece("artillery", 0, [0, 0])],
  });
  turn({ order: "move", from: [0, 0], to: [20, 0], together: true });
  turn({ order: "move", from: [1, 0], to: [20, 0] });
  expect(places()).toEqual({ "2,0": 1, "4,0": 1 });
});

const field = {
  map: Array(12).fill(".".repeat(30)),
  hqs: [
    [1, 1],
    [28, 10],
  ],
};
const towersOf = (state) => state().buildings.filter(({ type }) => type === "tower");

it("has builders spread out, build site after site, and keep the reserve", () => {
  const { turn, state, gold } = battle({
    ...field,
    gold: [300, 0],
    units: [soldiers(0, [1, 1], 3)],
  });
  turn({ order: "expand", type: "tower", from: [1, 1], reserve: 100 });
  expect(new Set(state().units.map(({ goal }) => `${goal}`)).size).toBe(3);
  for (let turns = 0; turns < 20; turns++) {
    turn();
    expect(gold()[0]).toBeGreaterThanOrEqual(100);
  }
  expect(towersOf(state).length).toBeGreaterThan(10);
});

it("keeps builders' sites out of the enemy's range, and stops them when none is left", () => {
  const { turn, wait, state, match } = battle({
    ...field,
    gold: [9999, 0],
    mod: { units: { tank: { damage: 0 } } },
    units: [soldiers(0, [1, 1], 3), piece("tank", 1, [20, 6])],
  });
  turn({ order: "expand", type: "tower", from: [1, 1] });
  wait(60);
  const away = towersOf(state).map(({ at: [x, y] }) => Math.abs(x - 20) + Math.abs(y - 6));
  expect(Math.min(...away)).toBeGreaterThan(10);
  expect(match.world.state).not.toHaveProperty("expanders");
  expect(turn({ order: "expand", type: "tower", units: [state().units[0].id] })).toEqual([
    "no-site",
  ]);
});

it("has a builder capture a neutral building close by, and then build away from the edge", () => {
  const { turn, wait, state, buildingAt } = battle({
    ...field,
    mod: { buildings: { residential: { captureTurns: 3 } } },
    gold: [50, 0],
    units: [soldiers(0, [9, 0])],
    buildings: [piece("residential", null, [11, 0])],
  });
  turn({ order: "expand", type: "tower", from: [9, 0] });
  wait(7);
  expect(buildingAt([11, 0]).owner).toBe(0);
  expect(towersOf(state)[0].at[1]).toBeGreaterThan(1);
});

it("takes a builder off expanding with any other order", () => {
  const { turn, wait, state } = battle({
    ...field,
    gold: [999, 0],
    units: [soldiers(0, [1, 1])],
  });
  turn(
    { order: "expand", type: "tower", from: [1, 1] },
    { order: "move", from: [1, 1], to: [2, 1] },
  );
  wait(9);
  expect(towersOf(state)).toEqual([]);
});
