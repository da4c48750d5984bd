import { createRandom, randomFraction } from "@salient/ecs-core";
import { expect, test } from "vitest";
import { rate } from "./ratings.ts";

test("odds of ten to one are 400 points, around an average of 1500", () => {
  const [strong, weak] = rate([
    [0, 10_000],
    [1000, 0],
  ]);
  expect([strong.rating, weak.rating]).toEqual([1700, 1300]);
});

test.each([1, 20, 100_000])("clean sweeps of %i games give finite ratings, in order", (games) => {
  const bots = [0, 1, 2, 3, 4];
  const ratings = rate(bots.map((a) => bots.map((b) => (a < b ? games : 0))));
  expect(ratings.flatMap(Object.values).every(Number.isFinite)).toBe(true);
  expect(ratings[2].rating).toBe(1500);
  for (const bot of bots.slice(1))
    expect(ratings[bot].rating).toBeLessThan(ratings[bot - 1].rating);
});

test("the intervals hold the true rating about 95 times in 100", () => {
  const truth = [1750, 1550, 1450, 1250];
  const random = createRandom(1);
  const held = Array.from({ length: 500 }, () => {
    const scores = truth.map(() => truth.map(() => 0));
    for (const a of truth.keys()) {
      for (let b = 0; b < a; b++) {
        const chance = 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400));
        for (let game = 0; game < 20; game++) {
          if (randomFraction(random) < chance) scores[a][b]++;
          else scores[b][a]++;
        }
      }
    }
    return rate(scores).map(({ low, high }, bot) => low <= truth[bot] && truth[bot] <= high);
  }).flat();
  const share = held.filter(Boolean).length / held.length;
  expect(share).toBeGreaterThan(0.93);
  expect(share).toBeLessThan(0.975);
});
