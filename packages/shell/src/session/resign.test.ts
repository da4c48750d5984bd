import {
  applyMods,
  loadMode,
  readRecord,
  verifyReplay,
  writeReplay,
  writeSave,
} from "@salient/game";
import { expect, test } from "vitest";
import { LocalSession } from "./local-session.ts";

async function start(id, seats, from) {
  const mode = await loadMode(id);
  const setup = mode.schemas.setup.parse(mode.setupFor?.(seats.length) ?? {});
  const config = { tables: applyMods(mode, []), setup, seed: 1 };
  const thinker = { decide: () => new Promise(() => {}), dispose() {} };
  const session = new LocalSession({
    mode,
    from: from ?? { config, seats },
    thinker,
    report: expect.fail,
  });
  session.present({ show() {}, play: async () => {} });
  return session;
}

async function outcomeOfReplay(session) {
  const { mode, record } = await readRecord(writeReplay(session.replay()));
  return verifyReplay(mode, record).outcome;
}

test("resigning waits for no bot and no menu", async () => {
  const session = await start("hex", ["hard", "human"]);
  session.hold();
  session.resign();
  expect(await outcomeOfReplay(session)).toEqual({ winner: 0, reason: "resigned" });
  expect(session.mayResign).toBe(false);
});

test("of three at one screen two play on, also from a save, until another resigns", async () => {
  const seats = ["human", "human", "human"];
  const first = await start("firefight", seats);
  for (const act of ["resign", "endTurn", "endTurn"]) {
    first.takeOver();
    first[act]();
  }
  const { record } = await readRecord(writeSave(first.save()));
  expect(record.turns).toEqual([{ orders: [], resigned: [0] }]);
  const second = await start("firefight", seats, record);
  expect(second.handOver.value).toBe(1);
  second.takeOver();
  second.resign();
  expect(await outcomeOfReplay(second)).toEqual({ winner: 2, reason: "resigned" });
});

test("one who only watches cannot resign", async () => {
  const session = await start("hex", ["easy", "easy"]);
  session.resign();
  session.dispose();
  expect(session.replay().turns).toEqual([]);
});
