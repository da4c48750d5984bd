import {
  BOT_LEVELS,
  Match,
  playBotMatch,
  snapshotFromJson,
  snapshotToJson,
} from "@salient/ecs-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { firefightMode } from "./mode.ts";
import { positions, tablesWith } from "./testing/skirmish.ts";

test("bots give legal orders, and a match restored from JSON goes on as the original did", () => {
  const levels = fc.array(fc.constantFrom(...BOT_LEVELS), { minLength: 2, maxLength: 4 });
  const check = (seed, seats, cut) => {
    const config = { tables: tablesWith(), setup: { teams: seats.map(() => ({})) }, seed };
    const saves = [];
    const original = playBotMatch(
      firefightMode,
      config,
      seats.map((level) => firefightMode.bots[level]),
      {
        onTurn(match, { refused }) {
          expect(refused).toEqual([]);
          expect(new Set(Object.values(positions(match)).map(String)).size).toBe(
            match.world.pawns().length,
          );
          saves.push(JSON.stringify(snapshotToJson(match.world)));
        },
      },
    );
    const copy = new Match(firefightMode, config);
    copy.restore(snapshotFromJson(copy.world, JSON.parse(saves[cut % saves.length])));
    for (const turn of original.history.slice(copy.world.turnsPlayed)) copy.playTurn(turn);
    expect(copy.hash()).toBe(original.hash());
  };
  fc.assert(fc.property(fc.nat(), levels, fc.nat(), check), { numRuns: 8 });
});

test.each([
  ["normal", "easy"],
  ["hard", "normal"],
])("the %s bot beats the %s one", (upper, lower) => {
  const wins = Array.from({ length: 50 }, (_, seed) => {
    const bots = [firefightMode.bots[upper], firefightMode.bots[lower]];
    const config = { tables: tablesWith(), setup: {}, seed };
    const { world } = playBotMatch(firefightMode, config, seed % 2 ? bots.reverse() : bots);
    return world.outcome.winner === seed % 2;
  });
  expect(wins.filter(Boolean).length).toBeGreaterThan(29);
});
