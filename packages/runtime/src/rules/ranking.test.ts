import fc from "fast-check";
import { expect, it } from "vitest";
import { bestOf } from "./ranking.ts";

it("gives what a stable sort would put first", () => {
  const score = (item) => item % 5;
  fc.assert(
    fc.property(fc.array(fc.nat(99)), fc.nat(8), (items, count) => {
      const sorted = items.toSorted((a, b) => score(b) - score(a));
      expect(bestOf(items, count, score)).toEqual(sorted.slice(0, count));
    }),
  );
});
