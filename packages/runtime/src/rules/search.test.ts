import { createRandom, hashWorld, playBotMatch } from "@salient/ecs-core";
import { describe, expect, it, vi } from "vitest";
import { oneOrderBot, searchOrder } from "./search.ts";
import { nim } from "./testing/nim.ts";

const takes = [1, 2, 3].map((take) => ({ order: "take", take }));
const blind = { candidates: () => takes, evaluate: () => 0 };

function turnWith(stones, seed = 1, mode = nim) {
  const world = nim.createWorld({ setup: { stones }, seed });
  return { mode, world, player: 0, memory: null, random: createRandom(seed) };
}

describe("the look-ahead search", () => {
  it.each([5, 6, 7, 9, 10, 11])("finds the only winning order with %i stones", (stones) => {
    const order = searchOrder(turnWith(stones), blind, { depth: 6, budget: 5000 });
    expect(order.take).toBe(stones % 4);
  });

  it("leaves the world as it found it", () => {
    const turn = turnWith(11);
    const before = hashWorld(turn.world);
    searchOrder(turn, blind, { depth: 6, budget: 50 });
    expect(hashWorld(turn.world)).toBe(before);
  });

  it("stops when its budget is spent", () => {
    const applyOrder = vi.fn(nim.applyOrder);
    searchOrder(turnWith(80, 1, { ...nim, applyOrder }), blind, { depth: 25, budget: 100 });
    expect(applyOrder).toHaveBeenCalledTimes(100);
  });

  it("looks one turn ahead even with no budget", () => {
    expect(searchOrder(turnWith(3), blind, { depth: 4, budget: 0 }).take).toBe(3);
  });

  it("averages a gamble over several throws", () => {
    const gambles = [20, 80].map((odds) => ({ order: "gamble", odds }));
    const strategy = { ...blind, candidates: () => gambles, throws: () => 40 };
    for (let seed = 0; seed < 20; seed++) {
      expect(searchOrder(turnWith(9, seed), strategy, { depth: 1, budget: 0 }).odds).toBe(80);
    }
  });

  it("passes without candidates, and two passers draw at the turn limit", () => {
    const searcher = oneOrderBot((turn) =>
      searchOrder(turn, { ...blind, candidates: () => [] }, { depth: 3, budget: 10 }),
    );
    const bots = [searcher, oneOrderBot(() => null)];
    const { world } = playBotMatch(nim, { setup: { stones: 5 }, seed: 1 }, bots);
    expect(world.outcome).toEqual({ winner: null, reason: "turn-limit" });
    expect(world.turnsPlayed).toBe(30);
  });
});
