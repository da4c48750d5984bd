import { expect, test } from "vitest";
import { historyOf, record, redo, undo } from "./history.ts";

const after = (...steps) =>
  steps.reduce((history, [state, group]) => record(history, state, group), historyOf(""));

test("undo and redo walk the steps, and stop at their ends", () => {
  const start = undo(undo(undo(after(["a"], ["b"]))));
  expect(start.present).toBe("");
  expect(redo(start).present).toBe("a");
  expect(redo(redo(redo(start))).present).toBe("b");
});

test("keystrokes in one box are one step, until something comes between", () => {
  expect(after(["a", "name"], ["ab", "name"], ["x"], ["abc", "name"]).past).toEqual([
    "",
    "ab",
    "x",
  ]);
  expect(record(undo(after(["a"], ["b", "name"])), "c", "name").past).toEqual(["", "a"]);
});

test("a new step ends redo, and an edit that changes nothing does not", () => {
  const undone = undo(after(["a"], ["b"]));
  expect(record(undone, "a").future).toEqual(["b"]);
  expect(record(undone, "c").future).toEqual([]);
});
