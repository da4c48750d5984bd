import * as core from "@salient/ecs-core";
import { expect, it } from "vitest";
import { territoryMode } from "../mode.ts";
import { battle, newMatch, piece, soldiers } from "../testing/battle.ts";

const LINE = [".".repeat(30)];
/** Players 0 and 2 against 1. */
const allied = (scene) =>
  battle({
    map: LINE,
    gold: [0, 0, 0],
    players: [{ team: 7, gold: 500 }, {}, { team: 7 }],
    ...scene,
  });

it("has allies hold their fire on each other, but not on the enemy", () => {
  const { turn, units } = allied({
    units: [soldiers(0, [10, 0]), soldiers(2, [11, 0]), soldiers(1, [12, 0])],
  });
  turn();
  expect([0, 2, 1].map((player) => units(player)[0].hp)).toEqual([4.75, 4.75, 3.25]);
});

it("lets units pass an ally's units and walls, and settle beside them", () => {
  const { turn, wait, places } = allied({
    units: [soldiers(0, [10, 0]), soldiers(2, [11, 0]), soldiers(2, [16, 0])],
    buildings: [piece("tower", 2, [12, 0])],
  });
  turn({ order: "move", from: [10, 0], to: [16, 0] });
  expect(places()).toEqual({ "13,0": 1 });
  wait(2);
  expect(places()).toEqual({ "15,0": 1 });
});

it("neither attacks, strikes nor captures an ally's building", () => {
  const { turn, buildingAt } = allied({
    units: [soldiers(0, [10, 0])],
    buildings: [piece("residential", 2, [10, 0])],
  });
  expect(
    turn({ order: "attack", from: [10, 0], at: [10, 0] }, { order: "strike", at: [10, 0] }),
  ).toEqual(["allied-building", "allied-building"]);
  expect(buildingAt([10, 0]).owner).toBe(2);
});

it("shares sight", () => {
  const { match } = allied({
    fog: true,
    units: [soldiers(2, [20, 0]), soldiers(1, [23, 0]), soldiers(1, [29, 0])],
  });
  core.conceal(match.world, 0);
  expect(
    territoryMode
      .describe(match.world)
      .units.map(({ at }) => at[0])
      .sort(),
  ).toEqual([20, 23]);
});

it("shares victory with an ally who is out", () => {
  const { match } = allied({});
  match.playTurn({ orders: [], resigned: [0] });
  expect([match.world.outcome, match.activePlayers()]).toEqual([null, [1, 2]]);
  core.removePiece(match.world, core.buildingAt(match.world, 61));
  match.endTurn();
  expect([0, 1, 2].map((player) => core.hasWon(territoryMode, match.world, player))).toEqual([
    true,
    false,
    true,
  ]);
});

it("adds up a team's territory at the turn limit", () => {
  const buildings = [
    piece("tower", 0, [8, 0]),
    piece("tower", 2, [13, 0]),
    piece("tower", 1, [20, 0]),
    piece("residential", 1, [25, 0]),
  ];
  const { match, state } = allied({ turnLimit: 1, buildings });
  match.endTurn();
  const [first, enemy, ally] = state().players.map(({ territory }) => territory);
  expect(enemy).toBeGreaterThan(Math.max(first, ally));
  expect(match.world.outcome).toEqual({ winner: 0, reason: "territory" });
});

it("ends when the last of a team resigns", () => {
  const { match } = allied({});
  match.playTurn({ orders: [], resigned: [1] });
  expect(match.world.outcome).toEqual({ winner: 0, reason: "resigned" });
});

it("opens for three players, and not for one team", () => {
  expect(core.hqHealth(newMatch({ players: [{}, {}, {}] }).world)).toEqual([
    500_000, 500_000, 500_000,
  ]);
  expect(() => newMatch({ players: [{ team: 1 }, { team: 1 }] })).toThrow(/one team/);
});
