import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { mission } from "../missions/testing/mission.ts";
import { bestOfBoth, exportProgress, importProgress, resultOf } from "./progress.ts";

const PROGRESS = { "three-villages": { medal: "silver", turns: 14 } };

test.each([
  [[1, 1], "bronze"],
  [[1, 9], "silver"],
  [[9, 9], "gold"],
])("a win in turn 3, with bonuses that fail in turns %j, earns %s", (turns, medal) => {
  const bonuses = turns.map((turn) => ({ text: "b", optional: true, failed: { turn } }));
  const game = mission({ objectives: [{ text: "a", done: { turn: 3 } }, ...bonuses] });
  game.wait(3);
  expect(resultOf(game.match.world)).toEqual({ medal, turns: 3 });
});

test("a mission keeps its best medal and its quickest win", () => {
  const added = {
    "three-villages": { medal: "bronze", turns: 9 },
    later: { medal: "gold", turns: 5 },
  };
  expect(bestOfBoth(PROGRESS, added)).toEqual({
    "three-villages": { medal: "silver", turns: 9 },
    later: added.later,
  });
});

test("an export of version 1 opens, and is what is written today", () => {
  const text = readFileSync("tests/fixtures/river-war/v1.progress.json", "utf8");
  expect(importProgress(text)).toEqual(PROGRESS);
  expect(exportProgress(PROGRESS)).toBe(text);
});

test.each([
  ["{", "not an export"],
  ['{ "units": {} }', "not an export"],
  ['{ "format": "salient-river-war", "version": 2, "missions": [] }', "newer version"],
  ['{ "format": "salient-river-war", "version": 1, "missions": { "a": 1 } }', "damaged"],
])("%s is refused", (text, reason) => {
  expect(() => importProgress(text)).toThrow(reason);
});
