import { allTiles, cellOf } from "@salient/ecs-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { legalOrders } from "../describe.ts";
import { campaignMode } from "../mode.ts";
import { attack, characters, move, one, play, start } from "../testing/battle.ts";
import { checkOrder } from "./actions.ts";

const duel = (hero, foe) => start({ party: [hero], enemies: [foe, one("daemon", [7, 7])] });

test.each([
  ["swordsman", 4, 1],
  ["bowman", 2, 2],
  ["magician", 1, 4],
])("a %s moves %d cells along eight lines, and reaches a square of %d", (kind, steps, reach) => {
  const against = (at) => duel(one(kind, [0, 0]), one("undead", at));
  const moves = legalOrders(against([7, 6]).world, 0).map(({ to }) => to.join(""));
  const lines = Array.from({ length: steps }, (_, n) => [
    `${n + 1}0`,
    `0${n + 1}`,
    `${n + 1}${n + 1}`,
  ]);
  expect(moves.sort()).toEqual(lines.flat().sort());
  for (const at of [
    [reach, reach],
    [reach, 1],
  ]) {
    expect(against(at).submit(0, attack([0, 0], at))).toBeNull();
  }
  expect(against([reach + 1, 0]).submit(0, attack([0, 0], [reach + 1, 0])).code).toBe(
    "out-of-reach",
  );
});

test("a move may jump over others", () => {
  const match = duel(one("swordsman", [0, 0]), one("undead", [1, 1]));
  play(match, move([0, 0], [3, 3]));
  expect(characters(match, 0)[0].at).toEqual([3, 3]);
});

test.each([
  [move([0, 0], [1, 2]), "not-in-line"],
  [move([0, 0], [5, 0]), "too-far"],
  [move([0, 0], [1, 1]), "occupied"],
  [move([0, 0], [0, 0]), "occupied"],
  [move([0, 0], [-1, 0]), "off-board"],
  [move([1, 1], [2, 2]), "not-your-character"],
  [attack([0, 0], [1, 0]), "no-enemy"],
  [attack([0, 0], [0, 0]), "no-enemy"],
])("%j is refused as %s", (order, code) => {
  expect(duel(one("swordsman", [0, 0]), one("undead", [1, 1])).submit(0, order).code).toBe(code);
});

test("the orders that are listed are exactly those that are accepted", () => {
  const check = (seed) => {
    const match = start({ level: 4 }, { seed });
    for (let turn = 0; turn < 6; turn++) play(match, legalOrders(match.world, turn % 2).at(-1));
    const cells = allTiles(match.world.grid).map((tile) => cellOf(match.world.grid, tile));
    const accepted = characters(match, 0)
      .flatMap(({ at }) => cells.flatMap((cell) => [move(at, cell), attack(at, cell)]))
      .filter((order) => !checkOrder(match.world, 0, order));
    const text = (orders) => orders.map((order) => JSON.stringify(order)).sort();
    expect(text(legalOrders(match.world, 0))).toEqual(text(accepted));
  };
  fc.assert(fc.property(fc.nat(), check), { numRuns: 20 });
});

test("the sides alternate, the player first, with one order a turn", () => {
  const match = duel(one("swordsman", [0, 0]), one("undead", [5, 5]));
  expect(match.submit(1, move([5, 5], [5, 4])).code).toBe("not-your-turn");
  play(match, move([0, 0], [1, 0]));
  expect(match.activePlayers()).toEqual([1]);
});

test.each([
  ["swordsman", "undead", 30],
  ["swordsman", "vampire", 15],
  ["bowman", "vampire", 2.5],
  ["magician", "daemon", 1],
])("a %s takes max(attack - defence, attack / 10) from a %s: %d", (hero, foe, damage) => {
  const match = duel(one(hero, [0, 0]), one(foe, [1, 0]));
  play(match, attack([0, 0], [1, 0]));
  expect(characters(match, 1)[0].health).toBe(50 - damage);
});

test("a score is the damage dealt, and a bonus for each kill", () => {
  const match = duel(one("swordsman", [0, 0]), one("undead", [1, 0]));
  play(match, attack([0, 0], [1, 0]));
  play(match, attack([1, 0], [0, 0]));
  play(match, attack([0, 0], [1, 0]));
  expect(campaignMode.standings(match.world)).toEqual([
    { score: 30 + 20 + 50, characters: 1 },
    { score: 30, characters: 1 },
  ]);
});
