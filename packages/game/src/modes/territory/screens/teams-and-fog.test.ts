import { conceal, Match } from "@salient/ecs-core";
import { describe, expect, test } from "vitest";
import { readScene } from "../board/read-world.ts";
import { explainOutcome } from "./explain-outcome.ts";
import { threatTo } from "./insight/coverage.ts";
import { talliesOf } from "./insight/tally.ts";
import { pingMarks } from "./map/marks.ts";
import { openField, troops } from "./testing/match.ts";

const texts = ({ hud }) => hud.alerts.value.map(({ text }) => text);

describe("allies", () => {
  const ALLY_HOME = [0, 11];
  const withAlly = ({ buildings = [], ...rest }, options) =>
    openField(
      {
        players: [{ team: 0 }, {}, { team: 0 }],
        buildings: [{ type: "hq", owner: 2, at: ALLY_HOME }, ...buildings],
        ...rest,
      },
      options,
    );

  test("are no threat, and no target", () => {
    const game = withAlly({ units: [troops("tank", 2, [2, 0]), troops("tank", 0, [5, 5])] });
    game.press("o");
    for (const cell of [[2, 0], ALLY_HOME]) {
      expect(game.preview(cell)).toMatchObject({ order: { order: "move" }, verdict: null });
    }
    game.play();
    expect([threatTo(game.hud.world, 0).size, texts(game)]).toEqual([0, []]);
  });

  test("hear when the other's HQ is under fire", () => {
    const game = withAlly({ units: [troops("tank", 1, [9, 11], 3)] });
    game.match.submit(1, { order: "attack", from: [9, 11], at: ALLY_HOME });
    game.play();
    expect(texts(game)).toEqual(["Violet's HQ is under fire"]);
  });

  test("lead and win by their territory together", () => {
    const buildings = [{ type: "residential", owner: 1, at: [15, 5] }];
    const [ally, enemy] = [2, 1].map((viewer) =>
      withAlly({ buildings, turnLimit: 11 }, { viewer }),
    );
    for (const game of [ally, enemy]) game.play();
    expect([texts(ally), texts(enemy)]).toEqual([
      ["10 turns left: you lead by 2"],
      ["10 turns left: Blue and Violet lead by 2"],
    ]);
    ally.play(10);
    expect(explainOutcome(ally.match.world)).toBe(
      "Time ran out, and Blue and Violet held the most territory: 34 to 32.",
    );
  });

  test("can be shown a place, which gives no order", () => {
    const game = withAlly({ units: [troops("tank", 0, [5, 5])] });
    const send = (cell) => game.hud.hearPing(0, game.tile(cell));
    Object.assign(game.hud.session, { pings: { send } });
    game.press("o");
    game.press("J", { shiftKey: true });
    game.click([20, 5]);
    game.press("j");
    expect([game.orders(), game.commander.tool.value]).toEqual([[], null]);
    expect([texts(game), game.log.looks]).toEqual([["You marked a place"], [game.tile([20, 5])]]);
    game.play();
    expect(pingMarks(game.hud).pings).toEqual([[20, 5]]);
    game.play(5);
    expect(pingMarks(game.hud).pings).toEqual([]);
  });
});

describe("under fog", () => {
  test("the board darkens what the viewer cannot see, and the enemy's gold is unknown", () => {
    const game = openField({ fog: true, units: [troops("soldier", 0, [15, 5])] });
    const { world } = new Match(game.match.mode, game.hud.session.config);
    expect(readScene(world).sight).toBeNull();
    conceal(world, 0);
    const { sight } = readScene(world);
    expect([19, 20].map((x) => sight[game.tile([x, 5])])).toEqual([1, 0]);
    expect(talliesOf(world).map(({ isHidden }) => isHidden)).toEqual([false, true]);
  });

  test("one person's turn does not reach the other's alerts", () => {
    const game = openField({ fog: true, units: [troops("soldier", 1, [2, 0])] });
    game.passTo(1);
    game.play();
    game.passTo(0);
    expect(texts(game)).toEqual([]);
  });
});
