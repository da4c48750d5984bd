import { describe, expect, it } from "vitest";
import { botsOf, createBotRunner, Match, playBotMatch, randomFraction } from "../index.ts";
import { createRace, raceConfig } from "../testing/race.ts";

const run = (by) => ({ order: "run", by });
const newMatch = (turns) => new Match(createRace(turns), raceConfig);

describe("pending orders", () => {
  it("show in their own player's preview alone", () => {
    const match = newMatch();
    const before = match.hash();
    expect(match.submit(0, run(10))).toBeNull();
    expect(match.preview(0).state.energy).toEqual([20, 30]);
    expect(match.preview(1).state.energy).toEqual([30, 30]);
    expect(match.hash()).toBe(before);
  });

  it("count against later ones, until they are taken back", () => {
    const match = newMatch();
    match.submit(0, run(5));
    match.submit(0, run(20));
    expect(match.submit(0, run(10))?.code).toBe("tired");
    expect(match.undo(0)).toEqual(run(20));
    expect(match.submit(0, run(10))).toBeNull();
    match.endTurn();
    expect(match.world.state.energy).toEqual([15, 30]);
    expect(match.pendingOrders(0)).toEqual([]);
  });

  it("are refused when malformed, from a stranger, or out of turn", () => {
    const match = newMatch("alternating");
    expect(match.submit(0, run("far"))?.reason).toMatch(/malformed at by/);
    expect(match.submit(7, run(1))?.code).toBe("no-such-player");
    expect(match.submit(1, run(1))?.code).toBe("not-your-turn");
    expect(match.submit(0, run(1))).toBeNull();
    expect(match.submit(0, run(1))?.code).toBe("already-ordered");
  });
});

describe("a turn", () => {
  it("lists refused orders by index, and keeps them out of the history", () => {
    const match = newMatch();
    const orders = [
      { player: 1, order: run(99) },
      { player: 0, order: run(1) },
    ];
    expect(match.playTurn({ orders }).refused).toMatchObject([{ index: 0, code: "tired" }]);
    expect(match.history).toEqual([{ orders: [orders[1]] }]);
  });

  it("gives events only when asked", () => {
    const match = newMatch();
    expect(match.endTurn().events).toEqual([]);
    expect(match.endTurn({ events: true }).events).toHaveLength(2);
  });

  it("rolls the dice that it is given, whatever the seed", () => {
    const [first, second] = [1, 2].map((seed) => new Match(createRace(), { ...raceConfig, seed }));
    expect(first.hash()).not.toBe(second.hash());
    for (const match of [first, second]) match.playTurn({ orders: [], dice: [5, 6, 7, 8] });
    expect(first.hash()).toBe(second.hash());
  });
});

describe("bots", () => {
  it("finish a match whose history replays to the same hash", () => {
    const mode = createRace();
    const played = playBotMatch(mode, raceConfig, [mode.bots.easy, mode.bots.hard]);
    const replayed = newMatch();
    for (const turn of played.history) replayed.playTurn(turn);
    expect(replayed.world.outcome).toMatchObject({ reason: "first" });
    expect(replayed.hash()).toBe(played.hash());
    expect(replayed.submit(0, run(1))?.code).toBe("match-over");
  });

  it("lose their malformed orders, which stay out of the history", () => {
    const mode = createRace();
    const orders = [{ order: "rnu" }, run(7.5), run("2"), null, run(99), run(1)];
    const careless = { decide: () => ({ orders, memory: null }) };
    const refusals = [];
    const onTurn = (_, { refused }) =>
      refusals.push(refused.map(({ index, code }) => [index, code]));
    const played = playBotMatch(mode, raceConfig, [careless, mode.bots.easy], { onTurn });
    expect(refusals[0]).toEqual([
      ...[0, 1, 2, 3].map((at) => [at, "malformed-order"]),
      [4, "tired"],
    ]);
    expect(played.history[0].orders).toEqual([0, 1].map((player) => ({ player, order: run(1) })));
  });

  it("get the view that the mode allows them", () => {
    const conceal = (world, player) => world.state.energy.fill(0, 1 - player, 2 - player);
    const match = new Match({ ...createRace(), conceal }, raceConfig);
    const peek = { decide: ({ world }) => ({ orders: [], memory: world.state.energy }) };
    expect(createBotRunner(match.mode, raceConfig)(peek, match.snapshot(), 1, null).memory).toEqual(
      [0, 30],
    );
  });

  it("are listed from the weakest up, with a game's own levels in their place", () => {
    const mode = createRace();
    const extraLevels = [{ level: "tough", above: "normal", bot: mode.bots.hard }];
    expect([...botsOf({ ...mode, extraLevels }).keys()]).toEqual([
      "easy",
      "normal",
      "tough",
      "hard",
    ]);
  });

  it("do not see the match's dice", () => {
    const match = newMatch();
    const peek = { decide: ({ world }) => ({ orders: [], memory: randomFraction(world.random) }) };
    const { memory } = createBotRunner(match.mode, raceConfig)(peek, match.snapshot(), 0, null);
    expect(memory).not.toBe(randomFraction(match.world.random));
  });
});
