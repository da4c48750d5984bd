import { loadMode } from "@salient/game";
import { expect, test } from "vitest";
import { botInSeat, planSeries, seedsOf } from "./series.ts";
import { playGame } from "./series-game.ts";
import { rateOf, spreadOf } from "./statistics.ts";
import { summariseSeries } from "./summary.ts";

const duel = await loadMode("duel");
const tables = duel.schemas.tables.parse(duel.defaultTables);

function play(firstSeed, games) {
  const series = planSeries(duel, { tables, bots: ["easy", "normal"], firstSeed, games });
  return summariseSeries(
    series,
    seedsOf(series).map((seed) => playGame(duel, series, seed)),
  );
}

test("the bots move round one seat from each seed to the next", () => {
  const seating = (seed, bots) =>
    Array.from({ length: bots }, (_, seat) => botInSeat(seat, seed, bots)).join("");
  expect([-1, 0, 1, 2].map((seed) => seating(seed, 2))).toEqual(["01", "10", "01", "10"]);
  expect([1, 2, 3, 4].map((seed) => seating(seed, 4))).toEqual(["0123", "1230", "2301", "3012"]);
});

test("series on consecutive seeds add up to the whole, even when split unevenly", () => {
  const [first, second, whole] = [play(1, 3), play(4, 5), play(1, 8)];
  for (const key of ["wins", "winsBySeat"]) {
    expect(whole[key]).toEqual(first[key].map((count, index) => count + second[key][index]));
  }
  expect(whole.wins[0] + whole.wins[1] + whole.draws).toBe(8);
});

test("a win goes to the bot that had the seat, and the ledger adds up", () => {
  const series = {
    mode: "any",
    tables: { units: { tank: {}, mule: {} } },
    bots: ["hard", "easy"],
    firstSeed: 1,
  };
  const tank = { table: "units", row: "tank", spent: 50, damage: 20 };
  const hq = { table: "buildings", row: "hq", spent: 0, damage: 0 };
  const summary = summariseSeries(series, [
    { seed: 2, winner: 1, reason: "rout", turns: 30, ledger: [tank, hq] },
    { seed: 1, winner: 0, reason: "rout", turns: 10, ledger: [{ ...tank, damage: 105 }] },
    { seed: 3, winner: null, reason: "limit", turns: 30, ledger: [] },
  ]);
  expect(summary).toMatchObject({
    games: 3,
    wins: [2, 0],
    winsBySeat: [1, 1],
    draws: 1,
    reasons: { rout: 2, limit: 1 },
    lengths: { 10: 1, 30: 2 },
    ledger: [
      { row: "hq", damagePerGold: null },
      { row: "mule", spent: 0, damage: 0, damagePerGold: null },
      { row: "tank", spent: 100, damage: 125, damagePerGold: 1.25 },
    ],
  });
});

test("a number of bots that the game cannot seat is refused", () => {
  const plan = { tables, bots: ["easy", "easy", "easy"], firstSeed: 1, games: 1 };
  expect(() => planSeries(duel, plan)).toThrow("Name 2 bots");
});

test("intervals are Wilson's", () => {
  expect(rateOf(50, 100)).toEqual({ rate: 0.5, low: 0.4038, high: 0.5962 });
  expect(rateOf(0, 10)).toEqual({ rate: 0, low: 0, high: 0.2775 });
});

test("the median of an even count lies between the middle two", () => {
  expect(spreadOf([100, 2, 10, 4])).toEqual({ min: 2, median: 7, mean: 29, max: 100 });
});
