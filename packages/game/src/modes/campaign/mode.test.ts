import { expect, test } from "vitest";
import { one, start, tablesWith } from "./testing/battle.ts";

test.each([
  [{ level: 5 }, "level: The campaign has 4 levels."],
  [{ party: [one("undead")] }, 'party[0].class: The player has no class "undead"'],
  [{ enemies: [one("undead", [8, 0])] }, "enemies[0].at: This is off the board"],
  [{ party: [one("bowman", [3, 3])], enemies: [one("undead", [3, 3])] }, "enemies[0].at: Another"],
  [{ party: [one("bowman", [0, 0], { rank: 5 })] }, "party[0].rank: The highest rank is 4."],
  [{ party: [one("bowman", [0, 0], { health: 101 })] }, "party[0].health"],
  [
    { party: Array(16).fill(one("bowman")), enemies: [one("undead", [0, 0])] },
    "too few free cells",
  ],
])("the set-up %j is impossible", (setup, message) => {
  expect(() => start(setup)).toThrow(message);
});

test.each([
  [
    { classes: { undead: undefined, vampire: undefined, daemon: undefined } },
    "no class to recruit",
  ],
  [{ rules: { startColumns: 5 } }, "overlap"],
  [{ rules: { boardSize: 4, startColumns: 1 } }, "start columns have 4 cells"],
  [{ rules: { recruitHealth: 200 } }, "above maxHealth"],
])("tables with %j are refused", (rows, message) => {
  expect(() => tablesWith(rows)).toThrow(message);
});

test("a campaign is a draw at the turn limit", () => {
  const match = start({}, { rows: { rules: { turnLimit: 2 } } });
  match.endTurn();
  expect(match.world.outcome).toBeNull();
  match.endTurn();
  expect(match.world.outcome).toEqual({ winner: null, reason: "turn-limit" });
});
