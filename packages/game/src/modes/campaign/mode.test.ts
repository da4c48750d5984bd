import {
  BOT_LEVELS,
  Match,
  playBotMatch,
  snapshotFromJson,
  snapshotToJson,
} from "@salient/ecs-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { campaignMode } from "./mode.ts";
import { one, start, tablesWith } from "./testing/battle.ts";

function botMatch(seed, levels, options) {
  const bots = levels.map((level) => campaignMode.bots[level]);
  return playBotMatch(campaignMode, { tables: tablesWith(), setup: {}, seed }, bots, options);
}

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

test("bots give legal orders, and a match restored from JSON goes on as the original did", () => {
  const level = fc.constantFrom(...BOT_LEVELS);
  const check = (seed, levels, cut) => {
    const saves = [];
    const original = botMatch(seed, levels, {
      onTurn(match, { refused }) {
        expect(refused).toEqual([]);
        saves.push(JSON.stringify(snapshotToJson(match.world)));
      },
    });
    const copy = new Match(campaignMode, original.config);
    copy.restore(snapshotFromJson(copy.world, JSON.parse(saves[cut % saves.length])));
    for (const turn of original.history.slice(copy.world.turnsPlayed)) copy.playTurn(turn);
    expect(copy.hash()).toBe(original.hash());
  };
  fc.assert(fc.property(fc.nat(), fc.tuple(level, level), fc.nat(), check), { numRuns: 5 });
});

test("against the normal bot, a hard party wins the campaign far more often than an easy one", () => {
  const seeds = Array.from({ length: 16 }, (_, seed) => seed);
  const wins = (level) =>
    seeds.filter((seed) => botMatch(seed, [level, "normal"]).world.outcome.winner === 0);
  expect(wins("hard").length).toBeGreaterThan(wins("easy").length + 3);
});
