import { describe, expect, test } from "vitest";
import { newMatch, piece, soldiers } from "../testing/battle.ts";
import { FIELD, mission, on } from "./testing/mission.ts";

function playOut(match) {
  while (!match.world.outcome) match.endTurn();
  return { ...match.world.outcome, turn: match.world.turnsPlayed };
}
const endOf = (setup) => playOut(mission(setup).match);

describe("objectives", () => {
  test("show their progress from the start", () => {
    const game = mission({
      units: [soldiers(0, [0, 0]), soldiers(1, [9, 0], 4)],
      objectives: [
        { text: "Last", done: { turn: 9 } },
        { text: "Hold", done: { holds: { player: 0, at: [0, 0], turns: 5 } } },
        { text: "Thin them", done: { units: { player: 1, atMost: 1 } } },
      ],
    });
    const progress = () => game.state().objectives.map(({ value, goal }) => [value, goal]);
    expect(progress()).toEqual([
      [0, 9],
      [0, 5],
      [3, undefined],
    ]);
    game.wait(2);
    expect(progress()).toEqual([
      [2, 9],
      [2, 5],
      [3, undefined],
    ]);
  });

  test("win once all that are required are done, and those that were kept count as done", () => {
    const game = mission({
      objectives: [
        { text: "a", done: { turn: 2 } },
        { text: "b", id: "b" },
        { text: "kept", failed: { turn: 9 } },
        { text: "missed", optional: true, failed: { turn: 3 } },
        { text: "unmet", optional: true, done: { turn: 9 } },
      ],
      triggers: [on({ turn: 4 }, [{ complete: "b" }])],
    });
    expect(playOut(game.match)).toEqual({ winner: 0, reason: "objective", turn: 4 });
    expect(game.statuses()).toEqual(["done", "done", "done", "failed", "open"]);
  });

  test("lose when one fails, even in the turn in which it is met", () => {
    const objectives = [{ text: "a", done: { turn: 3 }, failed: { turn: 3 } }];
    expect(endOf({ objectives })).toEqual({ winner: 1, reason: "objective", turn: 3 });
  });

  test("draw when both sides fail at once", () => {
    const objectives = [0, 1].map((player) => ({ text: "a", player, failed: { turn: 2 } }));
    expect(endOf({ objectives }).winner).toBe(null);
  });

  test("are neither shown nor judged while hidden", () => {
    const game = mission({
      objectives: [{ text: "a", id: "a", hidden: true, done: { turn: 1 } }],
      triggers: [on({ turn: 3 }, [{ reveal: "a" }])],
    });
    game.wait(2);
    expect([game.statuses(), game.outcome()]).toEqual([[], null]);
    expect(playOut(game.match).turn).toBe(3);
  });
});

describe("lose", () => {
  const triggers = [on({ turn: 1 }, [{ lose: 2 }])];

  test("takes a player out of a match that others play on", () => {
    const { match } = mission({ gold: [0, 0, 0], triggers });
    match.endTurn();
    expect([match.activePlayers(), match.world.outcome]).toEqual([[0, 1], null]);
  });

  test("takes their allies too", () => {
    const players = [{ team: 0 }, { team: 1 }, { team: 0 }];
    expect(endOf({ gold: [0, 0, 0], players, triggers }).winner).toBe(1);
  });
});

describe("a side without an HQ", () => {
  const setup = { map: FIELD, buildings: [piece("hq", 0, [0, 0])], units: [soldiers(1, [9, 5])] };
  const kill = (turn) => on({ turn }, [{ remove: { player: 1 } }]);

  test("is an error, unless the set-up is a mission", () => {
    expect(() => newMatch(setup)).toThrow("Player 1 has no HQ");
  });

  test("is out with its last unit", () => {
    const match = newMatch({ ...setup, triggers: [kill(3)] });
    expect(playOut(match)).toEqual({ winner: 0, reason: "wiped-out", turn: 3 });
  });

  test("stays in while reinforcements may come", () => {
    const wave = on({ turn: 5 }, [{ spawn: soldiers(1, [9, 5]) }]);
    expect(playOut(newMatch({ ...setup, triggers: [kill(3), wave, kill(7)] })).turn).toBe(7);
  });

  test("wins by taking the other's", () => {
    const triggers = [on({ turn: 2 }, [{ remove: { type: "hq" } }])];
    const match = newMatch({ ...setup, triggers });
    expect(playOut(match)).toEqual({ winner: 1, reason: "hq-destroyed", turn: 2 });
  });
});

test("without the usual victory a lost HQ decides nothing, and the turn limit draws", () => {
  const triggers = [on({ turn: 2 }, [{ remove: { player: 1 } }])];
  const end = endOf({ victory: false, turnLimit: 6, triggers });
  expect(end).toEqual({ winner: null, reason: "turn-limit", turn: 6 });
});
