import { hashWorld } from "@salient/ecs-core";
import { verifyReplay } from "@salient/runtime";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fakeBoard, pass, run, startRace } from "../session/testing/race-session.ts";
import { ReplaySession } from "./replay-session.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function watchRace(edit = (replay) => replay) {
  const { mode, session: played } = startRace({ seats: ["easy", "easy"] });
  await pass(60_000);
  const replay = edit(played.replay());
  const reports = [];
  const report = (message) => reports.push(message);
  const session = new ReplaySession({ mode, replay, turnMs: 1000, report });
  const board = fakeBoard(400);
  session.present(board);
  return { mode, replay, session, board, reports, hash: () => hashWorld(session.view.value.world) };
}

test("plays to the end, stops there, and starts over when resumed", async () => {
  const { replay, session, hash } = await watchRace();
  await pass(60_000);
  expect([hash(), session.clock.paused.value]).toEqual([replay.hashes.at(-1), true]);
  session.clock.setPaused(false);
  await pass(2000);
  expect(hash()).toBe(replay.hashes[1]);
});

test("seeks both ways to the recorded position, and cuts an animation short", async () => {
  const { replay, session, board, hash } = await watchRace();
  await pass(1100);
  for (const turn of [9, 2, session.length, 0, 5]) {
    session.seek(turn);
    expect(hash()).toBe(replay.hashes[turn]);
    expect(board.log.at(-1)).toMatch(`show ${turn}:`);
    expect(session.view.value.isAnimating).toBe(false);
  }
});

test("a match played on from a turn keeps the turns before it", async () => {
  const { mode, replay, session } = await watchRace();
  session.seek(4);
  const branch = startRace({ mode, from: session.branch(["human", "easy"]) }).session;
  branch.submit(run(6));
  branch.endTurn();
  await pass();
  expect(branch.replay().hashes.slice(0, 5)).toEqual(replay.hashes.slice(0, 5));
  expect(branch.replay().hashes[5]).not.toBe(replay.hashes[5]);
  expect(verifyReplay(mode, branch.replay())).toMatchObject({ ok: true, turns: 5 });
});

test("ends before a turn that differs from the record, and says so", async () => {
  const { session, reports } = await watchRace((replay) => ({
    ...replay,
    turns: replay.turns.with(3, { orders: [] }),
  }));
  expect(session.length).toBe(3);
  expect(reports).toEqual([expect.stringContaining("Turn 4 differs from the record")]);
});
