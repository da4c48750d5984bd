import { createBotRunner } from "@salient/ecs-core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  itKeepsTheEnginesPromises,
  modeKit,
} from "../../../../../runtime/src/rules/testing/mode-kit.ts";
import { hexMode } from "../mode.ts";

const { start, configOf, series, play, state } = modeKit(hexMode);

function decide(level, match, memory = null) {
  const run = createBotRunner(hexMode, match.config);
  return run(hexMode.bots[level], match.snapshot(), match.activePlayers()[0], memory);
}

describe("any battle", () => {
  const whole = (min, max) => fc.integer({ min, max });
  const army = fc
    .record({ count: whole(1, 4) })
    .map((base) => ({ ...base, hp: [1, 12], damage: [0, 6], speed: [0, 6] }));
  const setups = fc.record({
    width: whole(2, 14),
    height: whole(4, 9),
    walls: whole(0, 70),
    red: army,
    blue: army,
  });
  const mod = { rules: { turnLimit: 80 } };
  itKeepsTheEnginesPromises(
    hexMode,
    fc.tuple(setups, fc.nat()).map(([setup, seed]) => configOf(setup, { seed, mod })),
  );
});

describe("the bots", () => {
  it.each([
    ["normal", "easy"],
    ["hard", "normal"],
  ])("%s beats %s", (...levels) => {
    const { wins, draws } = series(levels, 12);
    expect(wins[0]).toBeGreaterThanOrEqual(9);
    expect(draws).toBe(0);
  });

  it.each(["normal", "hard"])("%s takes a kill that cannot be answered", (level) => {
    const blue = [
      { at: [0, 8], speed: 1 },
      { at: [4, 0], hp: 3 },
    ];
    const match = start({ walls: 0, red: [{ at: [2, 4] }], blue });
    expect(decide(level, match).orders[0].attack).toEqual([4, 0]);
  });

  it("hard waits beyond the enemy's reach, but not for ever", () => {
    const match = start({ walls: 0, red: [{ at: [0, 4] }], blue: [{ at: [9, 4] }] });
    let memory = null;
    let turnsWaited = 0;
    while (state(match).units[0].at[0] < 3) {
      const decision = decide("hard", match, memory);
      memory = decision.memory;
      play(match, decision.orders[0]);
      play(match);
      turnsWaited++;
    }
    expect(turnsWaited).toBeGreaterThan(5);
    expect(turnsWaited).toBeLessThan(25);
  });

  it("decide alike whatever the match's dice hold", () => {
    const setup = {
      walls: 0,
      red: { at: [4, 5].map((y) => [5, y]) },
      blue: [4, 5].map((y) => ({ at: [7, y], hp: y })),
    };
    const orders = [1, 2, 3, 4, 5].map((word) => {
      const match = start(setup);
      match.world.random.fill(word * 7919);
      return decide("hard", match).orders;
    });
    expect(orders).toEqual(orders.map(() => orders[0]));
  });
});
