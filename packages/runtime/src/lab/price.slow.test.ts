import { createRandom, randomFraction } from "@salient/ecs-core";
import { applyMods, loadMode } from "@salient/game";
import { expect, test } from "vitest";
import { describePrice, findPrice } from "./price.ts";

const territory = await loadMode("territory");
const tables = applyMods(territory, [
  { name: "small", content: '{"rules":{"mapWidth":12,"mapHeight":12}}' },
]);
const random = createRandom(1);

/** Searches for the price of tanks, which cost 50, among games that are only dice with these chances. */
function search(chanceAt) {
  const plan = { tables, bots: ["normal", "normal"], firstSeed: 1, games: 40 };
  return findPrice(territory, plan, "tank", async (all) =>
    all.map(({ tables, games }) => {
      const chance = chanceAt(tables.units.tank.cost);
      const wins = Array.from({ length: games }).filter(
        () => randomFraction(random) < chance,
      ).length;
      return { games, wins: [wins, games - wins], draws: 0 };
    }),
  );
}

const within = (low, high, value) => Math.min(high, Math.max(low, value));

// None of these has the shape that the search fits.
test.each([
  ["bots stop buying", 70, (cost) => within(0.5, 1, 0.5 + (70 - cost) / 70)],
  ["bots go on buying", 30, (cost) => within(0.1, 0.95, 0.5 + (30 - cost) / 40)],
  ["it is far too cheap", 600, (cost) => within(0.5, 0.99, 0.5 + (600 - cost) / 500)],
])("where %s, the interval holds the true price, and is of use", async (_, truth, chanceAt) => {
  const found = [];
  for (let run = 0; run < 40; run++) found.push((await search(chanceAt)).fair);
  const held = found.filter(({ low, high }) => low <= truth && truth <= (high ?? Infinity));
  expect(held.length).toBeGreaterThanOrEqual(34);
  expect(found.filter(({ low, high }) => high && high < 2 * low).length).toBeGreaterThan(20);
});

test("it says so when no cost that it tried was fair", async () => {
  expect(describePrice(await search(() => 0.3))).toMatch(
    /^Having tank was no clear advantage, even at a cost of 1\./,
  );
  expect(describePrice(await search(() => 1))).toMatch(/may still be an advantage at 12,800/);
});
