import { createBotRunner } from "@salient/ecs-core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  itKeepsTheEnginesPromises,
  modeKit,
} from "../../../../../runtime/src/rules/testing/mode-kit.ts";
import { duelMode } from "../mode.ts";

const { start, configOf, series } = modeKit(duelMode);

function decide(level, match) {
  const run = createBotRunner(duelMode, match.config);
  return run(duelMode.bots[level], match.snapshot(), 0, null).orders[0];
}

/** A tide creature at [4, 4], with its enemy far to the right. */
function position(first, { second, items, seed } = {}) {
  const creatures = [
    { type: "tide", at: [4, 4], ...first },
    { type: "leaf", at: [15, 4], ...second },
  ];
  return start({ creatures, items }, { seed });
}

describe("any duel", () => {
  const whole = (min, max) => fc.integer({ min, max });
  const rules = fc.record({
    width: whole(2, 16),
    height: whole(2, 8),
    itemEvery: whole(1, 6),
    turnLimit: whole(1, 80),
  });
  itKeepsTheEnginesPromises(
    duelMode,
    fc.tuple(rules, fc.nat()).map(([rules, seed]) => configOf({}, { seed, mod: { rules } })),
  );
});

describe("the easy bot", () => {
  const items = [{ type: "boots", at: [0, 4] }];

  it("casts with full energy when the enemy is in the area", () => {
    expect(decide("easy", position({ energy: 100, hp: 1 }, { second: { at: [6, 6] } })).order).toBe(
      "skill",
    );
  });

  it("casts storm's skill whenever it can", () => {
    expect(decide("easy", position({ type: "storm", energy: 100 })).order).toBe("skill");
  });

  it("closes in with full energy and 3 hp", () => {
    expect(decide("easy", position({ energy: 100, hp: 3 }, { items })).to).toEqual([7, 4]);
  });

  it.each([{ energy: 100, hp: 2 }, { energy: 75 }])("goes for an item with %j", (figures) => {
    expect(decide("easy", position(figures, { items })).to).toEqual([1, 4]);
  });

  it("goes towards the centre when there is none", () => {
    expect(decide("easy", position({ at: [8, 0] })).to).toEqual([8, 3]);
  });
});

describe("the bots", () => {
  it.each(["easy", "normal", "hard"])("%s picks at random", (level) => {
    const picks = Array.from(
      { length: 30 },
      (_, seed) => decide(level, start({}, { seed })).creature,
    );
    expect(new Set(picks).size).toBe(4);
  });

  it("hard leaves a sword that lies in a charged enemy's area", () => {
    const second = { type: "flame", at: [12, 6], energy: 100 };
    for (let seed = 0; seed < 5; seed++) {
      const match = position({}, { second, seed, items: [{ type: "sword", at: [4, 6] }] });
      expect(decide("hard", match).to[1]).toBeLessThan(5);
    }
  });

  it.each([
    ["normal", "easy"],
    ["hard", "normal"],
  ])("%s beats %s", (...levels) => {
    const { wins, draws } = series(levels, 60);
    expect(wins[0]).toBeGreaterThanOrEqual(36);
    expect(draws).toBe(0);
  });
});
