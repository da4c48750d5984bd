import { Match, playBotMatch } from "@salient/ecs-core";
import { readRecord, recordReplay, registerMode, verifyReplay, writeReplay } from "@salient/game";
import { expect, test } from "vitest";
import { thinIce } from "./mode.ts";

registerMode(thinIce);

const openLake = { tables: { stride: 2, holes: 0 }, setup: { size: 5 }, seed: 1 };
const { easy, hard } = thinIce.bots;

test("the ice breaks behind a skater", () => {
  const match = new Match(thinIce, openLake);
  expect(match.submit(0, { order: "glide", to: [1, 1] })).toBeNull();
  match.endTurn();
  expect(thinIce.describe(match.world)).toMatchObject({ holes: [[0, 0]] });
});

test("a glide beyond the stride is refused", () => {
  const match = new Match(thinIce, openLake);
  expect(match.submit(0, { order: "glide", to: [3, 0] })?.code).toBe("out-of-reach");
});

test("whoever stands still loses", () => {
  const match = new Match(thinIce, openLake);
  match.endTurn();
  expect(match.world.outcome).toEqual({ winner: 1, reason: "stood-still" });
});

test("a match of bots ends, and its replay plays out the same", async () => {
  const match = playBotMatch(thinIce, openLake, [hard, easy]);
  expect(match.world.outcome?.reason).toBe("trapped");
  const { mode, record } = await readRecord(writeReplay(recordReplay(match, ["hard", "easy"])));
  expect(verifyReplay(mode, record).ok).toBe(true);
});
