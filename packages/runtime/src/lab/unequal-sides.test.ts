import { Match } from "@salient/ecs-core";
import { applyMods, loadMode } from "@salient/game";
import { expect, test } from "vitest";
import { configOf, planSeries } from "./series.ts";
import { stepsBetween } from "./sweep.ts";
import { planChange, planOffer } from "./unequal-sides.ts";

const territory = await loadMode("territory");

function planWith(mod = {}) {
  const tables = applyMods(territory, [{ name: "mod", content: JSON.stringify(mod) }]);
  return { tables, bots: ["easy", "easy"], firstSeed: 1, games: 2 };
}

/** What each seat pays for each unit that its HQ will recruit. */
function offers(series, seed) {
  const config = configOf(series, seed);
  return [0, 1].map((player) =>
    Object.fromEntries(
      Object.keys(config.tables.units).flatMap((type) => {
        const match = new Match(territory, config);
        const view = () => territory.describe(match.preview(player), player);
        const { buildings, players } = view();
        const { at } = buildings.find(({ owner }) => owner === player);
        if (match.submit(player, { order: "recruit", type, at })) return [];
        return [[type, players[player].gold - view().players[player].gold]];
      }),
    ),
  );
}

const TWO_UNITS = { units: { commander: null, sniper: null, artillery: null } };
const opening = (series) => territory.describe(territory.createWorld(configOf(series, 1)));

test("one side has the change, and takes it along when the seats swap", () => {
  const plan = planWith({ ...TWO_UNITS, buildings: { hq: { recruits: ["soldier", "tank"] } } });
  const series = planChange(territory, plan, ["units", "tank", "cost"], 30);
  const sides = [
    { soldier: 5, "tank*": 30 },
    { soldier: 5, tank: 50 },
  ];
  expect(offers(series, 1)).toEqual(sides);
  expect(offers(series, 2)).toEqual(sides.toReversed());
});

test("the change reaches the units and the gold that the side starts with", () => {
  const { units } = opening(planChange(territory, planWith(), ["units", "soldier", "hp"], 9));
  expect(new Set(units.map(({ owner, hp }) => `${owner}: ${hp}`))).toEqual(
    new Set(["0: 9", "1: 5"]),
  );
  const { players } = opening(planChange(territory, planWith(), ["rules", "startingGold"], 7));
  expect(players.map(({ gold }) => gold)).toEqual([7, 200]);
});

test("factions keep their rosters, under a change that holds for both", () => {
  const factions = { foot: { units: ["soldier"] }, all: {} };
  const plan = { ...planWith({ ...TWO_UNITS, factions }), factions: ["all", "foot"] };
  expect(offers(planChange(territory, plan, ["units", "soldier", "cost"], 8), 2)).toEqual([
    { soldier: 8 },
    { soldier: 8, tank: 50 },
  ]);
  expect(() => planSeries(territory, { ...plan, factions: ["all", "elves"] })).toThrow(
    'There is no faction "elves". The factions are foot, all.',
  );
  expect(() => planSeries(territory, { ...plan, factions: ["all"] })).toThrow("Name 2 factions");
});

test("an offer is made to one side alone", () => {
  expect(offers(planOffer(territory, planWith(TWO_UNITS), "units", "tank", 20), 1)).toEqual([
    { soldier: 5, tank: 20 },
    { soldier: 5 },
  ]);
});

test.each([
  ["units.tnak.cost", 5, 'There is no "tnak" in units. Did you mean "tank"?'],
  ["units.tank.cots", 5, 'Unknown key "cots"'],
  ["units.tank.cost", -5, "units.tank.cost: Found -5"],
  ["rules.turnLimit", 5, "rules.turnLimit is the same for both sides"],
  ["buildings.hq.hp", 5, "buildings.hq.hp is the same for both sides"],
])("%s = %d is refused", (path, value, message) => {
  expect(() => planChange(territory, planWith(), path.split("."), value)).toThrow(message);
});

test("steps of a tenth reach their end exactly", () => {
  expect(stepsBetween(0.1, 0.3, 0.1)).toEqual([0.1, 0.2, 0.3]);
  expect(stepsBetween(30, 55, 10)).toEqual([30, 40, 50]);
});
