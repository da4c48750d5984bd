import { expect, it } from "vitest";
import { battle, PEACE, piece, soldiers } from "../testing/battle.ts";

const ROW = ["........................"];
const TWO = [
  [0, 0],
  [23, 0],
];
const FOUR = [
  [0, 0],
  [7, 0],
  [15, 0],
  [23, 0],
];
const tanks = (owner, at) => piece("tank", owner, at, { count: 3 });
const attack = (player, from, at) => ({ player, order: "attack", from, at });
const FRAIL_HQS = { buildings: { hq: { hp: 10 } }, units: { tank: { range: 1 } } };

it("starts a capture afresh when the units leave", () => {
  const game = battle({ map: ROW, hqs: TWO, units: [soldiers(0, [23, 0])] });
  game.wait(4);
  game.turn({ order: "move", from: [23, 0], to: [22, 0] });
  game.turn({ order: "move", from: [22, 0], to: [23, 0] });
  game.wait(3);
  expect(game.match.world.outcome).toBeNull();
  game.turn();
  expect(game.match.world.outcome).toEqual({ winner: 0, reason: "hq-captured" });
});

it("gives a captor none of the building's defence", () => {
  const game = battle({ map: ROW, hqs: TWO, units: [soldiers(0, [23, 0]), soldiers(1, [22, 0])] });
  game.turn();
  expect(game.units(0)).toMatchObject([{ hp: 4.25 }]);
});

it("removes a fallen player's pieces, and frees their houses, when the match goes on", () => {
  const game = battle({
    mod: FRAIL_HQS,
    map: ROW,
    gold: [0, 0, 0, 0],
    hqs: FOUR,
    buildings: [piece("residential", 1, [10, 0]), piece("tower", 1, [12, 0])],
    units: [tanks(0, [6, 0]), soldiers(1, [11, 0])],
  });
  game.turn(attack(0, [6, 0], [7, 0]));
  expect(game.match.world.outcome).toBeNull();
  expect(game.units(1)).toEqual([]);
  expect(game.buildingAt([10, 0]).owner).toBeNull();
  expect(game.buildingAt([12, 0])).toBeUndefined();
  expect(game.turn({ player: 1, order: "strike", at: [10, 0] })).toEqual(["out-of-match"]);
});

it("compares the players whose last HQs fall together", () => {
  const game = battle({
    mod: FRAIL_HQS,
    map: ROW,
    hqs: TWO,
    buildings: [piece("sandbags", 1, [12, 0])],
    units: [tanks(0, [22, 0]), tanks(1, [1, 0])],
  });
  game.turn(attack(0, [22, 0], [23, 0]), attack(1, [1, 0], [0, 0]));
  expect(game.match.world.outcome).toEqual({ winner: 1, reason: "territory" });
});

it("gives a tile that is equally near two owners to nobody", () => {
  const game = battle({
    mod: PEACE,
    map: [".~....."],
    hqs: [
      [0, 0],
      [6, 0],
    ],
  });
  expect(game.state().players.map(({ territory }) => territory)).toEqual([3 + 1, 3 + 2]);
});

it("breaks a tie among the leaders alone", () => {
  const game = battle({
    turnLimit: 1,
    map: ROW,
    gold: [900, 1, 2, 900],
    hqs: FOUR,
    mod: { buildings: { hq: { territoryRadius: 2 } } },
  });
  game.turn();
  expect(game.match.world.outcome).toEqual({ winner: 2, reason: "value" });
});

it("tosses a seeded coin when all else is level", () => {
  const toss = (seed) => {
    const game = battle({ seed, turnLimit: 1, map: ROW, hqs: TWO });
    game.turn();
    expect(game.match.world.outcome.reason).toBe("coin");
    return game.match.world.outcome.winner;
  };
  const seeds = [...Array(20).keys()];
  expect(new Set(seeds.map(toss))).toEqual(new Set([0, 1]));
  expect(seeds.map(toss)).toEqual(seeds.map(toss));
});
