// Whole series, on seeds of their own. The bounds lie well below the rates in docs/bots.md, so that
// luck does not fail them, but a bot that has lost its edge does.
import { describe, expect, it } from "vitest";
import {
  playContest,
  tablesOf,
} from "../../packages/game/src/modes/territory/bots/testing/contest.ts";
import { players } from "../../packages/game/src/modes/territory/bots/testing/players.ts";
import { playSeries, winsIn } from "../../packages/game/src/modes/territory/bots/testing/series.ts";

const GAMES = 16;

function wins(ruleset, ...names) {
  const games = playSeries(
    { ruleset, games: GAMES, seed: 50_001 },
    names.map((name) => ({ name })),
  );
  expect(games.flatMap(({ refusals }) => refusals)).toEqual([]);
  return winsIn(games);
}

it.each([
  ["normal", "easy"],
  ["tough", "normal"],
  ["hard", "tough"],
])("%s wins most of its matches against %s", (stronger, weaker) => {
  expect(wins("combined-arms", stronger, weaker)).toBeGreaterThan(GAMES / 2);
});

describe.each(["classic", "combined-arms"])("under %s", (ruleset) => {
  const tables = tablesOf(ruleset);

  it("hard beats the tank-and-tower script three times in four", () => {
    expect(wins(ruleset, "hard", "tank-and-tower")).toBeGreaterThanOrEqual(GAMES * 0.75);
  });

  it.each(["all-in-tanks", "all-in-soldiers"])("easy keeps its HQ against %s", (rush) => {
    expect(wins(ruleset, "easy", rush)).toBeGreaterThanOrEqual(GAMES * 0.75);
  });

  it("easy leaves a player who does nothing eighty turns, and then wins", () => {
    const { winner, turns } = playContest({ tables, setup: {}, seed: 5 }, [
      players.idle,
      players.easy,
    ]);
    expect(winner).toBe(1);
    expect(turns).toBeGreaterThan(80);
  });

  it("hard crosses a large drawn map to finish an idle player, and spends its gold", () => {
    const homes = [
      [10, 10],
      [117, 117],
    ];
    const setup = {
      turnLimit: 150,
      map: Array(128).fill(".".repeat(128)),
      players: homes.map(() => ({ gold: 200 })),
      buildings: homes.map((at, owner) => ({ type: "hq", owner, at })),
      units: homes.map((at, owner) => ({ type: "soldier", owner, at, count: 5 })),
    };
    const { winner, turns, gold, purchases } = playContest({ tables, setup, seed: 1 }, [
      players.hard,
      players.idle,
    ]);
    expect(winner).toBe(0);
    expect(turns).toBeLessThan(ruleset === "classic" ? 100 : 140);
    expect(gold[0]).toBeLessThan(purchases.reduce((sum, { spent }) => sum + spent, 0) / 5);
  });
});
