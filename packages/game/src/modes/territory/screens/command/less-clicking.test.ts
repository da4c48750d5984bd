import { isExpanding } from "@salient/ecs-core";
import { describe, expect, test } from "vitest";
import { turnsOf } from "../insight/preview.ts";
import { HOME, openField, troops } from "../testing/match.ts";
import { buildingsOf, byType } from "./pieces.ts";

const shift = { shiftKey: true };

describe("expanding", () => {
  const SOLDIERS = [troops("soldier", 0, [8, 5], 5)];

  test("one key sends two builders, who go on building and leave the reserve", () => {
    const game = openField(
      { gold: 220, units: SOLDIERS },
      { patch: { buildings: { tower: { income: 1 } } } },
    );
    game.commander.expand(1);
    expect(game.commander.expansion.builders).toHaveLength(2);
    game.play(6);
    expect(buildingsOf(game.hud.world, 0)).toHaveLength(1 + 3);
    expect(game.commander.gold).toBeGreaterThanOrEqual(70);
  });

  test("it builds what pays best, or else the building in hand", () => {
    const game = openField({ units: SOLDIERS });
    for (const key of "bxb") game.press(key);
    expect(game.orders()).toMatchObject([{ type: "tower", reserve: 50 }, { type: "bunker" }]);
    expect(game.commander.tool.value).toBeNull();
  });

  test("those who are on their way to a capture spare two, who leave the selection", () => {
    const game = openField({ units: SOLDIERS });
    game.click([8, 5]);
    game.rightClick([20, 5]);
    game.press("b");
    const { units } = game.commander.selection;
    expect(units.map((unit) => isExpanding(game.hud.world, unit))).toEqual([false, false, false]);
    expect(game.commander.expansion.builders).toHaveLength(2);
  });

  test("a new reserve reaches those who are at work, and they can be stopped", () => {
    const game = openField({ units: SOLDIERS });
    game.press("b");
    game.press("B", shift);
    expect(Object.values(game.hud.world.state.expanders)).toMatchObject([
      { reserve: 100 },
      { reserve: 100 },
    ]);
    game.commander.expansion.stop();
    expect(game.commander.expansion.builders).toEqual([]);
  });

  test("with nobody to send, it says so", () => {
    const game = openField(
      { units: [troops("tank", 0, [8, 5])] },
      { patch: { units: { tank: { builds: false } } } },
    );
    game.press("b");
    expect([game.orders(), game.log.warnings]).toEqual([
      [],
      [expect.stringContaining("No builder")],
    ]);
  });
});

test("units told to keep together arrive together, in the turn that was foretold", () => {
  const game = openField({ units: [troops("soldier", 0, [3, 5]), troops("tank", 0, [7, 5])] });
  game.press("o");
  expect(turnsOf(game.preview([15, 5]).routes[0])).toBe(4);
  game.press(",");
  expect(turnsOf(game.preview([15, 5]).routes[0])).toBe(6);
  game.rightClick([15, 5]);
  game.play(5);
  expect(game.target([15, 5]).units).toHaveLength(1);
  game.play();
  expect(game.target([15, 5]).units).toHaveLength(2);
});

describe("a repeating mix", () => {
  const army = ({ hud: { world }, commander }) =>
    byType(world, commander.selection.army).map(
      ([row, { length }]) => `${length} ${world.rules.units[row].id}`,
    );

  test("is chosen card by card, and recruited in its proportions", () => {
    const game = openField();
    for (const key of "pqqqtp") game.press(key);
    game.play(4);
    expect(army(game)).toEqual(["15 soldier", "5 tank"]);
  });

  test("loses one unit to a right-click on its card, and all to the key", () => {
    const game = openField();
    const { recruiting } = game.commander;
    for (const row of [0, 4, 2, 4]) recruiting.toggleInMix(row, 1);
    expect(recruiting.mix.map(({ type }) => type)).toEqual([0, 2]);
    game.press("p");
    expect(recruiting.mix).toEqual([]);
  });
});

test("a click with Shift queues a waypoint, since Firefox keeps Shift and the right button", () => {
  const game = openField({ units: [troops("soldier", 0, [3, 5])] });
  game.click([3, 5]);
  game.commander.queues.value = true;
  game.click([8, 5], { adds: true });
  expect(game.orders()).toMatchObject([{ order: "move", to: [8, 5], queue: true }]);
});

test("with an empty HQ selected, a tap or Enter sets its rally point, once", () => {
  const game = openField();
  for (const cell of [HOME, [5, 5], [6, 6]]) game.commander.tap(game.target(cell));
  expect(game.orders()).toEqual([{ order: "rally", at: HOME, to: [5, 5] }]);
});
