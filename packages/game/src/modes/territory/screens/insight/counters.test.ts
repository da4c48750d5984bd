import { armyValues } from "@salient/ecs-core";
import { expect, test } from "vitest";
import { openField, troops } from "../testing/match.ts";
import { counterTo, hasCounters, matchup, rivalsOf } from "./counters.ts";

const PLAIN = { hp: 10, damage: 1, movement: 2, range: 2, cost: 10 };
const hand = (own, prey) => ({ ...PLAIN, class: own, versus: { [prey]: 3 } });

/** Rock, paper and scissors, alike in all but their multipliers. */
function handGame(setup, changes = {}) {
  const mod = (tables) => {
    tables.classes = { rock: {}, paper: {}, scissors: {} };
    tables.units = {
      rock: hand("rock", "scissors"),
      paper: hand("paper", "rock"),
      scissors: hand("scissors", "paper"),
      ...changes,
    };
    tables.rules.startingUnits = {};
  };
  return openField(setup, { mod });
}

test("counters follow a mod's tables", () => {
  const { rules } = handGame().hud.world;
  expect([0, 1, 2].map((row) => rivalsOf(rules, row, "beats"))).toEqual([[2], [0], [1]]);
  expect([0, 1, 2].map((row) => rivalsOf(rules, row, "loses"))).toEqual([[1], [2], [0]]);
});

test("price outweighs a multiplier, as it does in a real fight for the same gold", () => {
  const units = [troops("rock", 0, [10, 5], 1), troops("scissors", 1, [16, 5], 10)];
  const game = handGame({ units }, { rock: { ...hand("rock", "scissors"), cost: 100 } });
  expect(matchup(game.hud.world.rules, 0, 2)).toBe("loses");
  game.press("o");
  game.rightClick([16, 5]);
  game.play(10);
  expect(armyValues(game.match.world)).toEqual([0, 100]);
});

test("twins are even", () => {
  const { rules } = handGame({}, { stone: hand("rock", "scissors") }).hud.world;
  expect(matchup(rules, 0, 3)).toBe("even");
});

test("the counter to a mixed stack answers most of its worth, and can be recruited", () => {
  const units = [troops("rock", 1, [20, 5], 8), troops("scissors", 1, [20, 5], 1)];
  const counterIn = (game) => counterTo(game.hud.world, 0, game.target([20, 5]).units);
  expect(counterIn(handGame({ units }))).toBe(1);
  const paper = { ...hand("paper", "rock"), recruitable: false };
  expect(counterIn(handGame({ units }, { paper }))).toBeUndefined();
});

test("under plain rules nothing is said of counters", () => {
  const { rules } = openField().hud.world;
  expect([hasCounters(rules), rivalsOf(rules, 4, "beats")]).toEqual([false, []]);
});
