import { Match, snapshotToJson } from "@salient/ecs-core";
import { loadMode } from "@salient/game";
import { BEAT_MS, Connection } from "@salient/runtime";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { MatchLine } from "./match-line.ts";

const mode = await loadMode("firefight");
const config = { tables: mode.schemas.tables.parse(mode.defaultTables), setup: {}, seed: 1 };
const HOLD = { order: "hold", pawn: 1 };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A line to a match that the test plays by hand, with a board whose animations it ends by hand. */
function connect({ speed = null, isHidden = false } = {}) {
  const match = new Match(mode, config);
  const sockets = [];
  const openSocket = () => {
    const sent = [];
    const send = (text) => sent.push(JSON.parse(text));
    sockets.push({ OPEN: 1, readyState: 1, sent, send, close() {} });
    return sockets.at(-1);
  };
  const line = new MatchLine({
    mode,
    speed,
    token: "token",
    clientId: "page",
    connect: (listener) => new Connection(openSocket, listener),
    isHidden: () => isHidden,
    report: () => {},
  });
  const tell = (message) => sockets.at(-1).onmessage({ data: JSON.stringify(message) });
  const status = { phase: "playing", seats: Array(2).fill({ kind: "human", isReady: false }) };
  const greet = () => {
    sockets.at(-1).onopen();
    const snapshot = snapshotToJson(match.world);
    tell({ type: "state", player: 0, config, snapshot, pending: [], status });
  };
  greet();
  const session = line.session.value;
  const animations = [];
  session.present({ show() {}, play: () => new Promise((end) => animations.push(end)) });
  const playTurn = () => {
    match.playTurn({ orders: [] });
    tell({ type: "turn", turn: { orders: [] }, hash: match.hash(), status });
  };
  const shown = () => session.view.value.world.turnsPlayed;
  return { line, session, sockets, animations, tell, greet, playTurn, shown };
}

test("a turn waits for the last one's animation, and no order is taken meanwhile", async () => {
  const { session, animations, playTurn, shown } = connect();
  playTurn();
  playTurn();
  expect(shown()).toBe(1);
  expect(session.submit(HOLD)).toMatchObject({ code: "not-your-turn" });
  for (const turn of [0, 1]) {
    animations[turn]();
    await vi.advanceTimersByTimeAsync(0);
  }
  expect(shown()).toBe(2);
  expect(session.submit(HOLD)).toBeNull();
});

test("in a hidden tab no turn waits, so the player can be called to theirs", () => {
  const { playTurn, shown } = connect({ isHidden: true });
  playTurn();
  playTurn();
  expect(shown()).toBe(2);
});

test("a board that has stopped is never far behind", () => {
  const { playTurn, shown } = connect();
  for (let turn = 0; turn < 20; turn++) playTurn();
  expect(shown()).toBe(17);
});

test("under a real-time clock nothing waits, and orders are taken during animations", () => {
  const { session, sockets, playTurn, shown } = connect({ speed: 1 });
  playTurn();
  playTurn();
  expect(shown()).toBe(2);
  expect(session.submit(HOLD)).toBeNull();
  expect(sockets[0].sent.at(-1)).toMatchObject({ turn: 3, orders: [HOLD], carry: true });
});

test("a link that falls silent is opened again, and the unanswered order is sent again", () => {
  const { line, session, sockets, tell, greet } = connect();
  session.submit(HOLD);
  for (let beat = 0; beat < 10; beat++) {
    vi.advanceTimersByTime(BEAT_MS);
    tell({ type: "beat" });
  }
  expect(line.trouble.value).toBeNull();
  vi.advanceTimersByTime(4 * BEAT_MS);
  expect(line.trouble.value).toBe("The connection is lost.");
  expect(session.submit(HOLD)).toMatchObject({ code: "offline" });
  greet();
  expect(sockets[1].sent).toEqual([sockets[0].sent[0], sockets[0].sent[2], { type: "sync" }]);
  expect([line.trouble.value, session.view.value.canOrder]).toEqual([null, true]);
});

test("a refusal for good is shown, and not tried again", () => {
  const { line, sockets, tell } = connect();
  tell({ type: "error", code: "bad-token", reason: "No such seat.", mayRetry: false });
  vi.advanceTimersByTime(100 * BEAT_MS);
  expect([line.failure.value.reason, sockets.length]).toEqual(["No such seat.", 1]);
});
