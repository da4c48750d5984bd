import { expect, test } from "vitest";
import { pawnsView, reachView } from "../describe.ts";
import { fire, move, positions, round, skirmish } from "../testing/skirmish.ts";

const reach = (map, teams, options) =>
  reachView(skirmish(map, teams, options).world, 1).map(({ at }) => at.join(""));
const ENDS = [[[0, 0]], [[6, 0]]];

test("a pawn moves three steps, none of them diagonal", () => {
  expect(reach([".......", "......."], ENDS).sort()).toEqual(["01", "10", "11", "20", "21", "30"]);
});

test.each([
  ["a wall stops it", "..#....", ["10"]],
  ["a pit stops it", "..o....", ["10"]],
  ["a barrier is crossed but not stood on", "..=....", ["10", "30"]],
])("%s", (_, row, tiles) => {
  expect(reach([row], ENDS)).toEqual(tiles);
});

test("a kind that can be stood on but not moved through ends a move", () => {
  const mud = { name: "Mud", symbol: "m", stand: true, move: false, shoot: true };
  expect(reach(["..m...."], ENDS, { rows: { tiles: { mud } } })).toEqual(["10", "20"]);
});

test("a pawn passes its friends, but not its enemies", () => {
  expect(
    reach(
      ["......."],
      [
        [
          [0, 0],
          [1, 0],
        ],
        [[6, 0]],
      ],
    ),
  ).toEqual(["20", "30"]);
  expect(reach(["......."], [[[0, 0]], [[2, 0]]])).toEqual(["10"]);
});

test("the pawn with more movement left gets a tile, and the other stops short", () => {
  const match = skirmish(["......"], [[[0, 0]], [[5, 0]]]);
  const events = round(match, move(1, [3, 0]), move(2, [3, 0]));
  expect(positions(match)).toEqual({ 1: [2, 0], 2: [3, 0] });
  expect(events[1]).toMatchObject({ pawn: 1, lost: [3, 0] });
  expect(pawnsView(match.world, 0)[0].movement).toBe(3);
});

test("it is movement left that counts, not distance", () => {
  const match = skirmish(["......"], [[{ at: [0, 0], movement: 5 }], [[5, 0]]]);
  round(match, move(1, [3, 0]), move(2, [3, 0]));
  expect(positions(match)).toEqual({ 1: [3, 0], 2: [4, 0] });
});

test("the loser falls back past barriers and other pawns, to its start if need be", () => {
  const match = skirmish(
    ["..=..", "#.###"],
    [
      [
        [0, 0],
        [1, 1],
      ],
      [[4, 0]],
    ],
  );
  round(match, move(1, [3, 0]), move(2, [1, 0]), move(3, [3, 0]));
  expect(positions(match)).toEqual({ 1: [0, 0], 2: [1, 0], 3: [3, 0] });
});

test("a tie is a seeded coin", () => {
  const firstWins = (seed) => {
    const match = skirmish(["....."], [[[0, 0]], [[4, 0]]], { seed });
    round(match, move(1, [2, 0]), move(2, [2, 0]));
    return positions(match)[1][0] === 2;
  };
  const seeds = Array.from({ length: 200 }, (_, seed) => seed);
  const wins = seeds.filter(firstWins);
  expect(Math.abs(wins.length - 100)).toBeLessThan(22);
  expect(seeds.filter(firstWins)).toEqual(wins);
});

test("a pawn that was shot contests no tile", () => {
  const match = skirmish(
    [".......", "......."],
    [
      [
        [0, 0],
        [4, 1],
      ],
      [
        [4, 0],
        [6, 1],
      ],
    ],
  );
  round(match, move(1, [3, 0]), move(3, [3, 0]), fire(2, [4, 0]));
  expect(positions(match)[1]).toEqual([3, 0]);
});
