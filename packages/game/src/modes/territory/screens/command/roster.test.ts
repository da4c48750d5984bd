import { expect, test } from "vitest";
import { HOME, openField, troops } from "../testing/match.ts";
import { blueprintsOf, recruitsAt } from "./roster.ts";

const NO_HANDS = { patch: { units: { tank: { builds: false, captures: false } } } };

test("a faction's keys and cards are for its own units and buildings", () => {
  const factions = { guild: { units: ["sniper", "tank"], buildings: ["bunker"] } };
  const game = openField(
    { players: [{ gold: 100, faction: "guild" }, {}] },
    { patch: { factions } },
  );
  expect([..."qezx"].map((key) => game.press(key))).toEqual([true, false, true, false]);
  expect(game.orders()).toMatchObject([{ order: "recruit", type: "sniper" }]);
  expect(blueprintsOf(game.hud.world, 0)).toEqual([game.commander.tool.value.type]);
  expect(game.hud.world.rules.buildings[game.commander.tool.value.type].id).toBe("bunker");
});

test("a building offers only what it recruits, and a site nothing", () => {
  const buildings = { hq: { recruits: ["soldier"] }, barracks: { buildTurns: 2 } };
  const game = openField({ units: [troops("soldier", 0, [9, 9])] }, { patch: { buildings } });
  expect(recruitsAt(game.hud.world, 0, game.tile(HOME))).toEqual([0]);
  game.press("c");
  game.click([9, 9]);
  game.play();
  expect(game.commander.recruiting.yards).toHaveLength(1);
  game.play();
  expect(game.commander.recruiting.yards).toHaveLength(2);
});

test("a builder is fetched for a site on which only a tank stands", () => {
  const game = openField(
    { units: [troops("tank", 0, [9, 5]), troops("soldier", 0, [6, 5])] },
    NO_HANDS,
  );
  game.click([9, 5]);
  game.press("z");
  game.click([9, 5]);
  game.play();
  expect([game.log.warnings, game.target([9, 5]).units.length]).toEqual([[], 2]);
  expect(game.hud.world.buildings()).toHaveLength(3);
});

test("units that cannot capture attack an enemy's town, and are warned off a neutral one", () => {
  const buildings = [
    { type: "residential", at: [12, 5] },
    { type: "residential", owner: 1, at: [20, 5] },
  ];
  const game = openField({ units: [troops("tank", 0, [9, 5])], buildings }, NO_HANDS);
  game.press("o");
  expect(game.preview([20, 5]).order.order).toBe("attack");
  expect(game.preview([12, 5]).verdict.caption).toBe("Cannot capture");
});

test("without air strikes their key does nothing", () => {
  const game = openField({}, { patch: { rules: { airStrikes: false } } });
  expect([game.press("s"), game.commander.tool.value]).toEqual([false, null]);
});
