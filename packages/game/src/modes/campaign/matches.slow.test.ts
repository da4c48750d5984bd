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
import { tablesWith } from "./testing/battle.ts";

function botMatch(seed, levels, options) {
  const bots = levels.map((level) => campaignMode.bots[level]);
  return playBotMatch(campaignMode, { tables: tablesWith(), setup: {}, seed }, bots, options);
}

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
