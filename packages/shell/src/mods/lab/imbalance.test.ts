import { expect, test } from "vitest";
import { describeImbalance } from "./imbalance.ts";

const ledger = (shares) =>
  Object.entries(shares).map(([row, share]) => ({
    table: "units",
    row,
    share,
    spent: share * 100,
  }));

test.each([
  [{ a: 0.4, b: 0.3, c: 0.3 }, []],
  [{ a: 0.7, b: 0.3 }, []],
  [{ a: 0, b: 0 }, []],
  [
    { a: 0.895, b: 0.1, c: 0.005, d: 0 },
    ["a crowds out the rest, with 90% of the gold for units.", "Hardly anybody buys c, d."],
  ],
])("shares of %j", (shares, sentences) => {
  expect(describeImbalance(ledger(shares))).toEqual(sentences);
});
