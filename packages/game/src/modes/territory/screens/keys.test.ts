import { afterEach, expect, test } from "vitest";
import {
  canBind,
  keyName,
  ownKey,
  rebind,
  resetKeys,
} from "../../../../../shell/src/settings/keys.ts";
import { openField } from "./testing/match.ts";

afterEach(resetKeys);

test.each([
  ["Russian", "й", "KeyQ", "Q"],
  ["Russian", "ъ", "BracketRight", "]"],
  ["Greek", ";", "KeyQ", "Q"],
  ["Greek", "τ", "KeyT", "T"],
  ["AZERTY", "a", "KeyQ", "A"],
  ["AZERTY", ",", "KeyM", ","],
])("under a %s layout, %s at %s counts as %s", (_, key, code, name) => {
  expect(keyName({ key, code })).toBe(name);
});

test("a key that is taken from another command trades places with it", () => {
  const game = openField();
  rebind("Q", "T");
  rebind("Q", "F2");
  expect(["t", "q", "F2"].map((key) => game.press(key))).toEqual([false, true, true]);
  expect(game.orders().map(({ type }) => type)).toEqual(["tank", "soldier"]);
});

test("a key with Shift follows its plain key, and the clock's keys cannot be taken", () => {
  rebind("B", "X");
  expect(ownKey("Shift+B")).toBe("Shift+X");
  expect([" ", ".", "3", "ArrowUp", ";"].map(canBind)).toEqual([false, false, false, false, true]);
});
