import { buildingAt, hashWorld, idOf, NO_ENTITY, territoryScores } from "@salient/ecs-core";
import { expect, test } from "vitest";
import { openField, troops } from "../testing/match.ts";
import { threatTo } from "./coverage.ts";
import { turnsOf } from "./preview.ts";
import { headline } from "./tile-facts.ts";

const TOWER = { type: "tower", owner: 1, at: [20, 5] };

function aiming(setup) {
  const game = openField(setup);
  game.press("o");
  return game;
}

test("a route takes as many turns as its slowest unit really does", () => {
  const game = aiming({ units: [troops("soldier", 0, [3, 3]), troops("artillery", 0, [3, 3])] });
  expect(turnsOf(game.preview([7, 4]).routes[0])).toBe(5);
  game.rightClick([7, 4]);
  game.play(4);
  expect(game.target([7, 4]).units).toHaveLength(1);
  game.play();
  expect(game.target([7, 4]).units).toHaveLength(2);
});

test("a siege ends in the turn that was foretold, and the forecast changes nothing", () => {
  const game = aiming({ units: [troops("tank", 0, [6, 5], 2)], buildings: [TOWER] });
  const before = hashWorld(game.hud.world);
  expect(game.preview(TOWER.at).verdict).toMatchObject({ caption: "Falls in 6 turns" });
  expect(hashWorld(game.hud.world)).toBe(before);
  game.rightClick(TOWER.at);
  game.play(5);
  expect(buildingAt(game.hud.world, game.tile(TOWER.at))).not.toBe(NO_ENTITY);
  game.play();
  expect(buildingAt(game.hud.world, game.tile(TOWER.at))).toBe(NO_ENTITY);
});

test("the losses that are foretold are those of the real fight", () => {
  const game = aiming({
    units: [troops("commander", 0, [8, 5], 6), troops("sniper", 1, [15, 5], 2)],
  });
  expect(game.preview([15, 5]).verdict).toMatchObject({ tone: "good", caption: "Kill 2, lose 0" });
  game.rightClick([15, 5]);
  game.play(10);
  expect([game.commander.selection.army.length, game.hud.world.units().length]).toEqual([6, 6]);
});

test("it says so when a building's defence absorbs everything", () => {
  const game = aiming({ units: [troops("soldier", 0, [15, 5], 10)], buildings: [TOWER] });
  const { caption, sentences } = game.preview(TOWER.at).verdict;
  expect(caption).toBe("No damage");
  expect(sentences[0]).toContain("defence of 10 absorbs all 10 of your damage");
});

test("it says so when a garrison's defence absorbs everything", () => {
  const game = aiming({
    units: [troops("commander", 0, [15, 5], 5), troops("soldier", 1, [20, 5], 2)],
    buildings: [{ ...TOWER, type: "residential" }],
  });
  expect(game.preview([20, 5]).verdict.sentences[0]).toContain("defence of 15.5 absorbs all 10");
});

test("a hopeless attack is foretold as one", () => {
  const game = aiming({ units: [troops("soldier", 0, [3, 5], 2), troops("tank", 1, [20, 5], 3)] });
  expect(game.preview([20, 5]).verdict).toMatchObject({
    tone: "bad",
    caption: "All lost in 3 turns",
  });
});

test("the forecast gives away none of the enemy's orders", () => {
  const verdictWith = (goal) => {
    const game = aiming({
      units: [troops("commander", 0, [3, 5], 6), troops("sniper", 1, [20, 5])],
    });
    const units = game.target([20, 5]).units.map((unit) => idOf(game.hud.world, unit));
    game.match.submit(1, { order: "move", units, to: goal });
    game.play();
    return game.preview([22, 5]).verdict;
  };
  expect(verdictWith([29, 5])).toEqual(verdictWith([22, 5]));
  expect(verdictWith([29, 5]).caption).toBe("Kill 1, lose 0");
});

test("a site that would be refused says why beforehand", () => {
  const game = aiming({ units: [troops("soldier", 0, [3, 3])] });
  game.press("z");
  expect(game.preview([1, 1]).refusal.code).toBe("too-close");
  expect(headline(game.hud.world, game.preview([9, 3]))).toBe("Build: 1 unit, 2 turns away");
});

test("the threat to a tile adds up the enemies that reach it, range bonuses included", () => {
  const units = [
    troops("soldier", 1, TOWER.at, 3),
    troops("sniper", 1, [20, 9]),
    troops("tank", 0, [9, 5]),
  ];
  const game = openField({ units, buildings: [TOWER] });
  const threat = threatTo(game.hud.world, 0);
  const at = (cell) => threat.get(game.tile(cell));
  expect([at([19, 5]), at([16, 5]), at([15, 5])]).toEqual([6000, 3000, undefined]);
});

test("a sweeping pointer gets the route, and the forecast waits until it rests", () => {
  const game = aiming({ units: [troops("tank", 0, [6, 5], 2)], buildings: [TOWER] });
  game.hud.isSweeping.value = true;
  expect(game.preview(TOWER.at)).toMatchObject({ routes: { length: 1 }, verdict: null });
  game.hud.isSweeping.value = false;
  expect(game.hud.preview.value.verdict).not.toBeNull();
});

test("a building adds the territory that was foretold", () => {
  const game = openField({ units: [troops("soldier", 0, [14, 5])], buildings: [TOWER] });
  const land = () => territoryScores(game.match.world)[0];
  const before = land();
  game.press("z");
  const { claim } = game.preview([16, 5]);
  game.click([16, 5]);
  game.play(2);
  expect([claim, land() - before]).toEqual([23, 23]);
});
