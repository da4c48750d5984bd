import { NOBODY, playBotMatch, snapshotToJson } from "@salient/ecs-core";
import { applyMods, territoryMode as mode, recordReplay } from "@salient/game";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ReplaySession } from "../replay/replay-session.ts";
import { LocalSession } from "./local-session.ts";
import { pass } from "./testing/race-session.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const idle = { decide: async () => ({ orders: [], memory: null }), dispose() {} };
const march = (from, to) => ({ order: "move", from, to });

/** Each side has a soldier at home, far out of the other's sight. */
function configWith({ at = [28, 3], gold = 100 } = {}) {
  const setup = mode.schemas.setup.parse({
    fog: true,
    turnLimit: 6,
    map: Array(5).fill(".".repeat(32)),
    players: [{ gold: 100 }, { gold }],
    buildings: [
      { type: "hq", owner: 0, at: [1, 1] },
      { type: "hq", owner: 1, at: [30, 1] },
    ],
    units: [
      { type: "soldier", owner: 0, at: [3, 3] },
      { type: "soldier", owner: 1, at },
    ],
  });
  return { tables: applyMods(mode, []), setup, seed: 1 };
}

const ownersIn = (world) => world.units().map((unit) => world.components.Owner.player[unit]);

/** Notes all that a session hands to its screens. */
function watch(session) {
  const log = [];
  const note = (call, world, events = []) =>
    log.push({
      call,
      viewer: session.view.peek().viewer,
      owners: ownersIn(world),
      movers: events.filter(({ type }) => type === "moved").map(({ owner }) => owner),
      all: JSON.stringify([snapshotToJson(world), events]),
    });
  session.view.subscribe(({ world }) => note("view", world));
  session.present({
    show: (world) => note("show", world),
    play: async (world, events) => note("play", world, events),
  });
  return log;
}

function start(seats, config = configWith(), script = []) {
  const report = (message) => expect.fail(message);
  const session = new LocalSession({
    mode,
    from: { config, seats, script },
    thinker: idle,
    report,
  });
  return { session, log: watch(session) };
}

test("one person's screen gets the same, whatever the enemy does out of sight", async () => {
  const logs = [];
  for (const hidden of [
    { at: [28, 3], gold: 100 },
    { at: [26, 0], gold: 900 },
  ]) {
    const script = [{ orders: [{ player: 1, order: march(hidden.at, [22, 4]) }] }];
    const { session, log } = start(["human", "easy"], configWith(hidden), script);
    expect(session.submit(march([3, 3], [6, 3]))).toBeNull();
    session.undo();
    expect(session.submit(march([3, 3], [3, 0]))).toBeNull();
    await pass();
    session.endTurn();
    await pass();
    logs.push(log);
  }
  expect(logs[0].find(({ call }) => call === "play").movers).toEqual([0]);
  expect(logs[0]).toEqual(logs[1]);
});

test("an order that is taken back leaves the view as it was", () => {
  const { session, log } = start(["human", "easy"]);
  const before = log.at(-1).all;
  session.submit(march([3, 3], [6, 3]));
  expect(log.at(-1).all).not.toBe(before);
  session.undo();
  expect(log.at(-1).all).toBe(before);
});

test("at a shared screen each person watches the last turn alone, and nobody sees the other", async () => {
  const { session, log } = start(["human", "human"]);
  for (const order of [march([3, 3], [6, 3]), march([28, 3], [25, 3]), null, null]) {
    session.takeOver();
    await pass();
    if (order) expect(session.submit(order)).toBeNull();
    session.endTurn();
    await pass();
  }
  const plays = log.filter(({ call }) => call === "play");
  expect(plays.map(({ viewer, movers }) => [viewer, movers])).toEqual([
    [0, [0]],
    [1, [1]],
  ]);
  const glimpses = log.filter(({ viewer, owners }) =>
    owners.some((owner) => owner !== (viewer ?? NOBODY)),
  );
  expect(glimpses).toEqual([]);
});

test("a save under fog holds the whole match", () => {
  const { session } = start(["human", "easy"]);
  const whole = start(["easy", "easy"]).session;
  expect(ownersIn(whole.view.peek().world)).toEqual([0, 1]);
  expect(session.save().snapshot).toEqual(whole.save().snapshot);
  expect(session.write(session.save())).toContain("salient-save");
});

test("a replay is watched as either side, or as both", () => {
  const still = { decide: () => ({ orders: [], memory: null }) };
  const replay = recordReplay(playBotMatch(mode, configWith(), [still, still]), ["easy", "easy"]);
  const session = new ReplaySession({ mode, replay, report: expect.fail });
  session.seek(2);
  const seen = [0, 1, null].map((player) => {
    session.watchAs(player);
    return ownersIn(session.view.peek().world);
  });
  expect(seen).toEqual([[0], [1], [0, 1]]);
});
