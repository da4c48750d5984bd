import { Match } from "@salient/ecs-core";
import { loadMode } from "@salient/game";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { positionOf } from "../work/position.ts";
import { HostedMatch } from "./hosted-match.ts";
import { TurnScheduler } from "./turn-scheduler.ts";

const mode = await loadMode("firefight");
const config = { tables: mode.schemas.tables.parse(mode.defaultTables), setup: {}, seed: 1 };
const NO_PLANS = { orders: [], memories: [null, null] };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const hostedOf = (seats, turnMs) =>
  new HostedMatch(
    mode,
    { config, seats, turnMs, isPaused: false },
    positionOf(new Match(mode, config)),
  );

function schedulerOf(hosted) {
  const scheduler = new TurnScheduler(hosted, {
    isPlaying: () => true,
    isPresent: () => true,
    planBots: async () => NO_PLANS,
    onProgress() {},
  });
  scheduler.update();
  return scheduler;
}

async function expectDueAfter(scheduler, ms) {
  await vi.advanceTimersByTimeAsync(ms - 1);
  expect(scheduler.duePlans()).toBeNull();
  await vi.advanceTimersByTimeAsync(1);
  expect(scheduler.duePlans()).toEqual(NO_PLANS);
}

test("a turn is due when its time is up, and a long delay owes no second one", async () => {
  const scheduler = schedulerOf(hostedOf(["human", "easy"], 3000));
  await expectDueAfter(scheduler, 3000);
  await vi.advanceTimersByTimeAsync(60_000);
  scheduler.nextTurn();
  await expectDueAfter(scheduler, 3000);
});

test("a pause keeps the time that was left, so it buys no longer turn", async () => {
  const hosted = hostedOf(["human", "easy"], 3000);
  const scheduler = schedulerOf(hosted);
  await vi.advanceTimersByTimeAsync(1000);
  for (const [id, isPaused] of [true, true, false].entries()) {
    hosted.apply(0, { type: "pause", id: String(id), turn: 1, isPaused });
    scheduler.update();
    if (isPaused) await vi.advanceTimersByTimeAsync(60_000);
  }
  await expectDueAfter(scheduler, 2000);
  scheduler.nextTurn();
  await expectDueAfter(scheduler, 3000);
});

test("a turn that has failed is tried again after a rest", async () => {
  const scheduler = schedulerOf(hostedOf(["easy", "easy"], null));
  scheduler.stall(400);
  await expectDueAfter(scheduler, 400);
});

test("bots alone do not sit out a clock that was set for people", async () => {
  await expectDueAfter(schedulerOf(hostedOf(["easy", "easy"], 60_000)), 1000);
});
