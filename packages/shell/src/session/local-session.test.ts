import { readRecord, verifyReplay, writeSave } from "@salient/runtime";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { createRace, raceConfig } from "../../../ecs-core/src/testing/race.ts";
import { LocalSession } from "./local-session.ts";
import { fakeBoard, pass, run, startRace } from "./testing/race-session.ts";
import { createThinker } from "./thinker.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe("under a clock", () => {
  test("turns pass at the chosen speed", async () => {
    const { session, turnsPlayed } = startRace({ turnMs: 1000 });
    await pass(2999);
    expect(turnsPlayed()).toBe(2);
    await pass(1);
    session.clock.setSpeed(4);
    await pass(1000);
    expect(turnsPlayed()).toBe(7);
  });

  test("no turn passes before there is a board to show it", async () => {
    const mode = createRace();
    const from = { config: raceConfig, seats: ["easy", "easy"] };
    const session = new LocalSession({ mode, from, thinker: createThinker(mode, raceConfig) });
    await pass(10_000);
    expect(session.replay().turns).toEqual([]);
  });

  test("a pause takes orders, shows them, and plays them at a single step", async () => {
    const { session, board, turnsPlayed } = startRace({ turnMs: 1000, paused: true });
    session.submit(run(5));
    session.submit(run(2));
    session.undo();
    await pass(10_000);
    session.clock.step();
    await pass(10_000);
    expect(board.log).toEqual([
      "show 0: 30,30",
      "show 0: 25,30",
      "show 0: 23,30",
      "show 0: 25,30",
      "play 1",
    ]);
    expect(turnsPlayed()).toBe(1);
    expect(session.view.value.world.state.energy).toEqual([25, 29]);
  });

  test("after a long pause the next turn comes soon, and the one after takes its time", async () => {
    const { session, turnsPlayed } = startRace({ turnMs: 1000, paused: true });
    await pass(60_000);
    session.clock.setPaused(false);
    await pass(150);
    expect(turnsPlayed()).toBe(1);
    await pass(500);
    session.clock.setPaused(true);
    session.clock.setPaused(false);
    await pass(499);
    expect(turnsPlayed()).toBe(1);
    await pass(1);
    expect(turnsPlayed()).toBe(2);
  });

  test("a long hold is followed by one turn, not by a rush", async () => {
    const { session, turnsPlayed } = startRace({ turnMs: 1000 });
    const release = session.hold();
    await pass(60_000);
    expect(turnsPlayed()).toBe(0);
    release();
    await pass(999);
    expect(turnsPlayed()).toBe(1);
  });

  test("an order during an animation counts at once, and is drawn after it", async () => {
    const { session, board } = startRace({ turnMs: 1000, animationMs: 500 });
    await pass(1100);
    expect(session.submit(run(3))).toBeNull();
    expect(session.view.value.pendingOrders).toEqual([run(3)]);
    expect(board.log.at(-1)).toBe("play 1");
    await pass(400);
    expect(board.log.at(-1)).toBe("show 1: 27,29");
  });

  test("a turn waits for a slow bot, unless it has been paused since", async () => {
    const answers = [];
    const thinker = { decide: () => new Promise((resolve) => answers.push(resolve)) };
    const { session, turnsPlayed } = startRace({ turnMs: 1000, thinker });
    await pass(5000);
    expect(turnsPlayed()).toBe(0);
    answers[0]({ orders: [], memory: null });
    await pass(5000);
    expect(turnsPlayed()).toBe(1);
    session.clock.setPaused(true);
    answers[1]({ orders: [], memory: null });
    await pass(5000);
    expect(turnsPlayed()).toBe(1);
  });
});

describe("alternating turns", () => {
  test("an order ends the turn, and input during the animations is refused", async () => {
    const { session, board } = startRace({ turns: "alternating", animationMs: 300 });
    session.submit(run(2));
    for (let click = 0; click < 5; click++) {
      expect(session.submit(run(9)).code).toBe("not-your-turn");
      session.endTurn();
      session.undo();
      await pass(100);
    }
    await pass(100);
    expect(board.log).toEqual(["show 0: 30,30", "play 1", "play 2"]);
    expect(session.view.value).toMatchObject({
      canOrder: true,
      world: { state: { energy: [28, 29] } },
    });
  });

  test("two people swap the view with no hand-over", async () => {
    const { session } = startRace({ turns: "alternating", seats: ["human", "human"] });
    session.submit(run(1));
    await pass();
    expect(session.view.value).toMatchObject({ viewer: 1, canOrder: true });
    expect(session.handOver.value).toBeNull();
  });

  test("a scripted turn plays itself, and a refused order of the script is reported", async () => {
    const script = [{ orders: [{ player: 0, order: run(99) }] }];
    const { reports, turnsPlayed } = startRace({ turns: "alternating", script });
    await pass();
    expect(turnsPlayed()).toBe(2);
    expect(reports).toEqual(["A scripted order was refused. Too tired."]);
  });
});

test("people who share a screen step the turns, and never see each other's plans", async () => {
  const { session, board } = startRace({ seats: ["human", "human"], turnMs: 1000 });
  expect(session.clock).toBeNull();
  expect(session.submit(run(1)).code).toBe("not-your-turn");
  session.takeOver();
  session.submit(run(7));
  session.endTurn();
  session.endTurn();
  expect(session.handOver.value).toBe(1);
  expect(session.view.value).toMatchObject({ viewer: null, pendingOrders: [] });
  expect(board.log.at(-1)).toBe("show 0: 30,30");
  session.takeOver();
  session.submit(run(2));
  expect(board.log.at(-1)).toBe("show 0: 30,28");
  session.endTurn();
  await pass();
  expect(session.view.value.world.state.energy).toEqual([23, 28]);
  expect(session.handOver.value).toBe(0);
});

test("bots alone play to the end, and leave a replay that verifies", async () => {
  const { mode, session } = startRace({ turns: "alternating", seats: ["easy", "hard"] });
  expect(session.submit(run(1)).code).toBe("spectator");
  await pass(60_000);
  expect(verifyReplay(mode, session.replay())).toMatchObject({
    ok: true,
    outcome: { reason: "first" },
  });
  expect(vi.getTimerCount()).toBe(0);
});

test("a saved match goes on exactly as the original, with its pending orders and bots' memory", async () => {
  const mode = createRace();
  mode.bots.easy = { decide: ({ memory }) => ({ orders: [run(memory % 3)], memory: memory + 1 }) };
  const original = startRace({ mode, turnMs: 1000 }).session;
  await pass(4000);
  original.submit(run(4));
  const { record } = await readRecord(writeSave(original.save()), () => mode);
  const restored = startRace({ mode, turnMs: 1000, from: record }).session;
  await pass(60_000);
  expect(original.view.value.world.outcome).not.toBeNull();
  expect(restored.replay()).toEqual(original.replay());
});

describe("faults", () => {
  test("a failing bot is reported once, and the match goes on", async () => {
    const thinker = { decide: () => Promise.reject(new Error("Out of ideas.")) };
    const { reports, turnsPlayed } = startRace({ turnMs: 1000, thinker });
    await pass(3000);
    expect(turnsPlayed()).toBe(3);
    expect(reports).toEqual(["A computer player missed its turn. Out of ideas."]);
  });

  test("a failing animation is reported, and the position is drawn instead", async () => {
    const board = { ...fakeBoard(), play: () => Promise.reject(new Error("No paint.")) };
    const { reports } = startRace({ turnMs: 1000, board });
    await pass(1000);
    expect(reports).toEqual(["The board could not be drawn. No paint."]);
    expect(board.log.at(-1)).toBe("show 1: 30,29");
  });

  test("a board that goes in the middle of an animation is not waited for", async () => {
    const board = { ...fakeBoard(), play: () => new Promise(() => {}) };
    const { detach, turnsPlayed } = startRace({ turnMs: 1000, board });
    await pass(5000);
    expect(turnsPlayed()).toBe(1);
    detach();
    expect(turnsPlayed()).toBe(2);
  });

  test("a fault in the rules stops the match at its last good turn", async () => {
    const mode = createRace();
    mode.systems.push((world) => {
      if (world.turnsPlayed === 2) throw new Error("Tripped.");
    });
    const { session, reports } = startRace({ mode, turnMs: 1000 });
    await pass(10_000);
    expect(reports).toEqual(["The match has stopped on a fault in its rules. Tripped."]);
    const { record } = await readRecord(writeSave(session.save()), () => mode);
    expect(record.turns).toHaveLength(2);
  });

  test("a disposed session leaves no timer, and plays no more", async () => {
    const { session, turnsPlayed } = startRace({ turnMs: 1000 });
    session.dispose();
    session.clock.step();
    await pass();
    expect([vi.getTimerCount(), turnsPlayed()]).toEqual([0, 0]);
  });
});
