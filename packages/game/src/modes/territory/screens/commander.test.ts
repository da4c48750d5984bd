import { yardAt } from "@salient/ecs-core";
import { describe, expect, test } from "vitest";
import { TurnClock } from "../../../../../shell/src/session/turn-clock.ts";
import { buildingsOf, byType } from "./command/pieces.ts";
import { siteMarks } from "./map/marks.ts";
import { ENEMY_HOME, HOME, openField, troops } from "./testing/match.ts";

const ARMY = [
  troops("soldier", 0, [3, 3], 4),
  troops("tank", 0, [3, 3], 2),
  troops("soldier", 0, [8, 8], 3),
  troops("soldier", 1, [28, 0], 2),
];

function selected({ hud: { world }, commander }) {
  const types = byType(world, commander.selection.units);
  return Object.fromEntries(types.map(([row, units]) => [world.rules.units[row].id, units.length]));
}

describe("selecting", () => {
  test("a click takes a stack, Shift adds and removes one, and enemies are never taken", () => {
    const game = openField({ units: ARMY });
    game.click([3, 3]);
    game.click([8, 8], { adds: true });
    expect(selected(game)).toEqual({ soldier: 7, tank: 2 });
    game.click([3, 3], { adds: true });
    expect(selected(game)).toEqual({ soldier: 3 });
    game.click([28, 0]);
    expect(selected(game)).toEqual({});
  });

  test("part of a stack is chosen by halves or one by one, and moves alone", () => {
    const game = openField({ units: ARMY });
    game.click([3, 3]);
    game.press("/");
    expect(selected(game)).toEqual({ soldier: 2, tank: 1 });
    game.commander.selection.adjust(0, 1);
    game.commander.selection.adjust(4, -1);
    expect(selected(game)).toEqual({ soldier: 3 });
    game.rightClick([5, 3]);
    game.play();
    expect([game.target([3, 3]).units.length, game.target([5, 3]).units.length]).toEqual([3, 3]);
  });

  test("a double click takes the type, and one key the army", () => {
    const game = openField({ units: ARMY });
    game.click([8, 8], { isDouble: true });
    expect(selected(game)).toEqual({ soldier: 7 });
    game.press("a", { ctrlKey: true });
    expect(selected(game)).toEqual({ soldier: 7, tank: 2 });
  });

  test("the idle key goes round the stacks without orders", () => {
    const game = openField({ units: [...ARMY, troops("sniper", 0, [5, 5])] });
    game.click([5, 5]);
    game.rightClick([20, 5]);
    for (let press = 0; press < 3; press++) game.press("n");
    expect(game.log.looks).toEqual(
      [
        [3, 3],
        [8, 8],
        [3, 3],
      ].map(game.tile),
    );
  });

  test("a group loses its dead, and never gains the recruit who takes their row", () => {
    const units = [
      troops("sniper", 0, [15, 5]),
      troops("tank", 0, [1, 1]),
      troops("tank", 1, [20, 5]),
    ];
    const game = openField({ units });
    game.press("o");
    game.press("1", { ctrlKey: true });
    game.press("q");
    game.play();
    game.press("Escape");
    game.press("1");
    expect(game.commander.selection.army).toHaveLength(2);
    expect(selected(game)).toEqual({ tank: 1 });
    expect(game.log.looks).toEqual([]);
    game.press("1");
    expect(game.log.looks).toEqual([game.tile([1, 1])]);
  });

  test("a tap selects, then commands, and puts the selection down again", () => {
    const game = openField({ units: ARMY });
    for (const cell of [
      [3, 3],
      [6, 3],
      [3, 3],
    ])
      game.commander.tap(game.target(cell));
    expect(game.orders()).toMatchObject([{ order: "move", to: [6, 3] }]);
    expect(selected(game)).toEqual({});
  });
});

describe("commanding", () => {
  const buildings = [
    { type: "residential", at: [10, 1] },
    { type: "tower", owner: 1, at: [20, 5] },
  ];

  test.each([
    ["open ground", [6, 6], "move"],
    ["enemy units", [28, 0], "advance"],
    ["a building that can be captured", [10, 1], "move"],
    ["a building that cannot", [20, 5], "attack"],
    ["an empty HQ that is quicker to capture", ENEMY_HOME, "move"],
  ])("a right-click on %s", (_, cell, order) => {
    const game = openField({ units: ARMY, buildings });
    game.click([3, 3]);
    game.rightClick(cell);
    expect(game.orders()).toMatchObject([{ order }]);
    expect(game.log.warnings).toEqual([]);
  });

  test("an enemy that is drawn short of its tile is still what the order is against", () => {
    const game = openField({ units: ARMY });
    game.click([3, 3]);
    game.commander.commandAt({ ...game.target([28, 0]), tile: game.tile([26, 0]) });
    expect(game.orders()).toMatchObject([{ order: "advance", to: [28, 0] }]);
  });

  test("an HQ that would fall sooner to gunfire is attacked", () => {
    const game = openField({ units: ARMY, homes: [{}, { hp: 20 }] });
    game.click([3, 3]);
    game.rightClick(ENEMY_HOME);
    expect(game.orders()).toMatchObject([{ order: "attack" }]);
  });

  test("a futile siege is ordered with a warning, which stops once enough have joined", () => {
    const game = openField({ units: ARMY, buildings });
    game.click([8, 8]);
    game.rightClick([20, 5]);
    game.click([3, 3]);
    game.rightClick([20, 5]);
    expect(game.orders()).toHaveLength(2);
    expect(game.log.warnings).toEqual([expect.stringContaining("defence of 10 absorbs all 3")]);
  });

  test("a refusal says why, and leaves the tool in hand", () => {
    const game = openField({ gold: 499, buildings });
    game.press("s");
    game.click([20, 5]);
    expect(game.log.warnings).toEqual(["An air strike costs 500 gold, and you have 499."]);
    expect(game.commander.tool.value).toEqual({ kind: "strike" });
  });

  test("queued waypoints are walked in order, and undo takes back the last", () => {
    const game = openField({ units: ARMY });
    game.click([8, 8]);
    game.commander.queues.value = true;
    for (const cell of [
      [11, 8],
      [11, 5],
      [14, 5],
    ])
      game.rightClick(cell);
    game.press("Backspace");
    game.play();
    expect(game.target([11, 8]).units).toHaveLength(3);
    game.play(3);
    expect(game.target([11, 5]).units).toHaveLength(3);
  });

  test("the clock waits for the first accepted order, and a later pause is the player's", () => {
    const clock = new TurnClock(1000, () => {});
    const game = openField({ gold: 20 }, { clock });
    game.hud.awaitFirstOrder();
    game.press("t");
    expect(clock.paused.value).toBe(true);
    game.press("q");
    expect(clock.paused.value).toBe(false);
    clock.setPaused(true);
    game.press("q");
    expect(clock.paused.value).toBe(true);
  });

  test("a spectator's keys give no orders", () => {
    const game = openField({ units: ARMY }, { viewer: null });
    expect(["q", "z", "o", "d"].map((key) => game.press(key))).toEqual([false, false, false, true]);
  });
});

describe("building", () => {
  function build(game, cell) {
    game.press("z");
    game.click(cell);
    return game.orders().at(-1);
  }

  test("with nothing selected, the nearest unit goes", () => {
    const game = openField({ units: ARMY });
    expect(build(game, [10, 9]).units).toHaveLength(1);
    game.play();
    expect(game.target([8, 8]).units).toHaveLength(2);
    expect(buildingsOf(game.hud.world, 0)).toHaveLength(2);
  });

  test("free selected units all go, but busy ones spare only one", () => {
    const game = openField({ units: ARMY });
    game.click([8, 8]);
    expect(build(game, [12, 8]).units).toHaveLength(3);
    expect(build(game, [8, 4]).units).toHaveLength(1);
  });

  test("a lone builder drops none of its sites", () => {
    const game = openField({ units: [troops("soldier", 0, [5, 5])] });
    for (const cell of [
      [8, 5],
      [12, 5],
      [16, 5],
    ])
      build(game, cell);
    game.play(6);
    expect(buildingsOf(game.hud.world, 0)).toHaveLength(4);
  });

  test("a site too near a planned one is unmarked and refused, until that plan is dropped", () => {
    const game = openField({ units: ARMY });
    const isMarked = (cell) =>
      siteMarks(game.commander).buildSites.some((site) => `${site}` === `${cell}`);
    build(game, [15, 5]);
    build(game, [18, 5]);
    expect(game.orders()).toHaveLength(1);
    expect(game.log.warnings).toEqual([
      expect.stringContaining("Tower is planned only 3 tiles away"),
    ]);
    expect([isMarked([18, 5]), isMarked([19, 5])]).toEqual([false, true]);
    game.commander.undo();
    expect(isMarked([18, 5])).toBe(true);
  });

  test("sandbags may be planned beside a planned tower, but not on it", () => {
    const game = openField({ units: ARMY });
    build(game, [15, 5]);
    game.press("v");
    game.click([15, 5]);
    game.click([16, 5]);
    expect(game.orders().map(({ at }) => at)).toEqual([
      [15, 5],
      [16, 5],
    ]);
  });

  test("the army key leaves builders to their work, unless it is pressed twice", () => {
    const game = openField({ units: [troops("soldier", 0, [5, 5], 3)] });
    build(game, [15, 5]);
    const sizes = [1, 2].map(() => game.press("o") && game.commander.selection.units.length);
    expect(sizes).toEqual([2, 3]);
  });

  test("letting go of Shift puts the tool down, once it has been used", () => {
    const game = openField({ units: ARMY });
    const { commander } = game;
    commander.queues.value = true;
    game.press("z");
    commander.stopQueueing();
    commander.queues.value = true;
    game.click([15, 5]);
    game.click([20, 5]);
    commander.stopQueueing();
    expect([game.orders().length, commander.tool.value]).toEqual([2, null]);
  });
});

describe("recruiting", () => {
  const yard = (game, cell) => yardAt(game.hud.world, game.tile(cell));

  test("orders go to the building that was clicked last", () => {
    const game = openField({ buildings: [{ type: "barracks", owner: 0, at: [9, 9] }] });
    game.press("q");
    game.click([9, 9]);
    game.press("W", { shiftKey: true });
    game.rightClick([12, 9]);
    expect(yard(game, HOME)).toMatchObject({ waiting: [{ type: 0, count: 1 }], rally: null });
    expect(yard(game, [9, 9])).toMatchObject({
      waiting: [{ type: 1, count: 5 }],
      rally: game.tile([12, 9]),
    });
  });

  test("repeat and rally are set and cleared with their keys", () => {
    const game = openField();
    for (const key of "pepl") game.press(key);
    game.click([4, 4]);
    expect(yard(game, HOME)).toMatchObject({ repeat: { type: 2 }, rally: game.tile([4, 4]) });
    for (const key of "pll") game.press(key);
    expect(yard(game, HOME)).toMatchObject({ repeat: null, rally: null });
  });

  test("a modded unit has a key", () => {
    const mod = ({ units }) => Object.assign(units, { mech: { ...units.tank, cost: 70 } });
    const game = openField({}, { mod });
    game.press("y");
    expect(game.orders()).toMatchObject([{ order: "recruit", type: "mech" }]);
  });
});
