import { createRandom, randomFraction } from "@salient/ecs-core";
import { expect, test } from "vitest";
import { combineRuns, inSeconds } from "./figure.ts";
import { compareResults } from "./report/compare.ts";
import { cellsOf } from "./report/text.ts";

const random = createRandom(1);
/** Noise of about a fifth, with a longer tail towards the slow side. */
const noisy = (value) => value * 1.5 ** (randomFraction(random) + randomFraction(random) - 1);
const measured = (value, runs) =>
  combineRuns(Array.from({ length: runs }, () => [inSeconds("turn", noisy(value))]));
const share = (trial) => Array.from({ length: 1000 }, trial).filter(Boolean).length / 1000;
const resultsOf = (figures) => ({ machine: "here", results: [{ name: "march", figures }] });

test.each([2, 3, 5, 30])("the margin of %i runs holds the truth about 95 times in 100", (runs) => {
  const held = share(() => {
    const [{ value, spread }] = measured(3, runs);
    return value / (1 + spread) <= 3 && 3 <= value * (1 + spread);
  });
  expect(held).toBeGreaterThan(0.925);
  expect(held).toBeLessThan(0.985);
});

test("one run claims no margin, and is not compared", () => {
  const [before, after] = [measured(1, 1), measured(9, 1)];
  expect(cellsOf(before[0])[2]).toBe("one run");
  expect(compareResults(resultsOf(before), resultsOf(after))).toEqual({
    changes: [],
    notes: [expect.stringContaining("0 of 0"), expect.stringContaining("1 more had only one run")],
  });
});

test("a comparison seldom takes noise for a change, and seldom misses a threefold one", () => {
  const flagged = (after) =>
    share(
      () => compareResults(resultsOf(measured(1, 3)), resultsOf(measured(after, 3))).changes.length,
    );
  expect(flagged(1)).toBeLessThan(0.05);
  expect(flagged(3)).toBeGreaterThan(0.95);
});

test("a target that the margin straddles is not plainly met or missed", () => {
  const verdict = (value) =>
    cellsOf({ label: "", value, unit: "times", spread: 0.1, target: { atLeast: 10 } })[3];
  expect([12, 10.5, 9.5, 8].map(verdict)).toEqual([
    "at least 10: met",
    "at least 10: met, by less than the margin",
    "at least 10: MISSED, by less than the margin",
    "at least 10: MISSED",
  ]);
});
