import { expect, test } from "vitest";
import { explainOutcome } from "./explain-outcome.ts";
import { ENEMY_HOME, openField, troops } from "./testing/match.ts";

const TOWER = { type: "tower", owner: 0, at: [10, 5] };

test.each([
  [
    "territory",
    { buildings: [TOWER] },
    /^Time ran out, and Blue held the most territory: 44 to 17\.$/,
  ],
  ["hq-health", { homes: [{ hp: 120.5 }] }, /Orange's HQ had more hit points: 500 to 120\.5\.$/],
  ["value", { gold: 40 }, /Blue was worth more .*: 43 to 3\.$/],
  ["coin", { gold: 0 }, /a coin chose (Blue|Orange)\.$/],
  [
    "hq-captured",
    { units: [troops("soldier", 0, ENEMY_HOME)] },
    /^Orange's HQ was captured in turn 5\.$/,
  ],
])("a win by %s", (reason, setup, sentence) => {
  const game = openField({ turnLimit: 6, ...setup });
  game.play(6);
  expect(game.match.world.outcome.reason).toBe(reason);
  expect(explainOutcome(game.match.world)).toMatch(sentence);
});

test("a win by gunfire", () => {
  const game = openField({ units: [troops("tank", 0, [25, 11], 4)], homes: [{}, { hp: 40 }] });
  game.press("o");
  game.rightClick(ENEMY_HOME);
  game.play(2);
  expect(explainOutcome(game.match.world)).toBe("Orange's HQ was destroyed in turn 2.");
});
