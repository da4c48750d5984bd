import { loadMode } from "@salient/game";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { HostedMatch } from "./hosted-match.ts";
import { Pacemaker } from "./pacemaker.ts";

const mode = await loadMode("firefight");
const config = { tables: mode.schemas.tables.parse(mode.defaultTables), setup: {}, seed: 1 };
const NO_PLANS = { orders: [], memories: [null, null] };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const hostedOf = (seats, turnMs) =>
  new HostedMatch(mode, { config, seats, turnMs, isPaused: false });

function paceOf(hosted) {
  const pace = new Pacemaker(hosted, {
    isPlaying: () => true,
    isPresent: () => true,
    planBots: async () => NO_PLANS,
    onProgress() {},
  });
  pace.update();
  return pace;
}

async function expectDueAfter(pace, ms) {
  await vi.advanceTimersByTimeAsync(ms - 1);
  expect(pace.duePlans()).toBeNull();
  await vi.advanceTimersByTimeAsync(1);
  expect(pace.duePlans()).toEqual(NO_PLANS);
}

test("a turn is due when its time is up, and a long delay owes no second one", async () => {
  const pace = paceOf(hostedOf(["human", "easy"], 3000));
  await expectDueAfter(pace, 3000);
  await vi.advanceTimersByTimeAsync(60_000);
  pace.nextTurn(0);
  await expectDueAfter(pace, 3000);
});

test("a pause keeps the time that was left, so it buys no longer turn", async () => {
  const hosted = hostedOf(["human", "easy"], 3000);
  const pace = paceOf(hosted);
  await vi.advanceTimersByTimeAsync(1000);
  for (const [id, isPaused] of [true, true, false].entries()) {
    hosted.carryOut(0, { type: "pause", id: String(id), turn: 1, isPaused });
    pace.update();
    if (isPaused) await vi.advanceTimersByTimeAsync(60_000);
  }
  await expectDueAfter(pace, 2000);
  pace.nextTurn(0);
  await expectDueAfter(pace, 3000);
});

test("a slow turn is followed by a rest four times as long", async () => {
  const pace = paceOf(hostedOf(["easy", "easy"], null));
  pace.nextTurn(100);
  await expectDueAfter(pace, 400);
});

test("bots alone do not sit out a clock that was set for people", async () => {
  await expectDueAfter(paceOf(hostedOf(["easy", "easy"], 60_000)), 1000);
});
