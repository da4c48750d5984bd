import { beforeEach, expect, test } from "vitest";
import { bindings, boundKey, keyOf, swapKeys } from "./keys.ts";

beforeEach(() => {
  bindings.value = {};
});

test.each([
  ["US", "M", "KeyM", "m"],
  ["Russian", "й", "KeyQ", "q"],
  ["Russian", "ю", "Period", "."],
  ["Greek", "Σ", "KeyS", "s"],
  ["Greek", ";", "KeyQ", "q"],
  ["AZERTY", "a", "KeyQ", "a"],
  ["AZERTY", ",", "KeyM", ","],
  ["German", "ü", "BracketLeft", "ü"],
  ["any", "Escape", "Escape", "Escape"],
])("under the %s layout, %s on %s is %s", (_, key, code, meant) => {
  expect(keyOf({ key, code })).toBe(meant);
});

test("after any exchanges, the key that a command shows is the one that gives it", () => {
  swapKeys("m", "x");
  swapKeys("x", "b");
  expect(["M", "X", "Shift+B", "F", "Esc"].map(boundKey)).toEqual([
    "B",
    "M",
    "Shift+X",
    "F",
    "Esc",
  ]);
  for (const usual of "mxbf") expect(keyOf({ key: boundKey(usual), code: "" })).toBe(usual);
});

test("a key with Ctrl keeps its command, and a second exchange undoes the first", () => {
  swapKeys("z", "y");
  expect(keyOf({ key: "z", code: "KeyZ", ctrlKey: true })).toBe("z");
  expect(boundKey("Ctrl+Z")).toBe("Ctrl+Z");
  swapKeys("y", "z");
  expect(bindings.value).toEqual({});
});
