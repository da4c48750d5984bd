import { expect, test } from "vitest";
import { compareOrders, percentile } from "./tally.ts";

test("a percentile is the value at its nearest rank", () => {
  const values = Array.from({ length: 200 }, (_, index) => 200 - index);
  expect([50, 99, 100].map((percent) => percentile(values, percent))).toEqual([100, 198, 200]);
});

test("lost and repeated orders are both counted, also among equal ones", () => {
  const [hold, strike] = [{ order: "hold" }, { order: "strike" }];
  expect(compareOrders([hold, strike], [hold, strike])).toEqual({ lost: 0, repeated: 0 });
  expect(compareOrders([hold, hold, strike], [hold, strike, strike, strike])).toEqual({
    lost: 1,
    repeated: 2,
  });
});
