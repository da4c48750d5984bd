import { appendFileSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { loadMode, readRecord, verifyReplay } from "@salient/game";
import { afterEach, describe, expect, test, vi } from "vitest";
import { lineOf } from "./storage/journal-lines.ts";
import { ok, refusal } from "./testing/api-client.ts";
import { FIELD, FIRE, MARCH, RANGE, RECRUIT } from "./testing/positions.ts";
import { eventually, openSocket } from "./testing/socket-client.ts";
import { inProcess, startServer } from "./testing/test-server.ts";

afterEach(() => vi.restoreAllMocks());

async function fileHandles() {
  const handle = await open(import.meta.filename);
  await handle.close();
  return Object.getPrototypeOf(handle);
}

function withBadTurn(journal) {
  const bots = { orders: [], memories: [null, null] };
  return `${journal}${lineOf([{ type: "turn", bots, dice: [1], hash: "other" }])}`;
}

async function expectToPlay({ players }, turn = 1) {
  for (const player of players) ok(await player.end(turn));
  expect((await players[0].read()).turn).toBe(turn + 1);
}

describe("one match never stalls another", () => {
  test("with a bot that is still thinking", async () => {
    const { host } = await startServer({ workers: { think: () => new Promise(() => {}) } });
    const { players } = await host({ ...FIELD, seats: ["human", "hard"] });
    expect(ok(await players[0].end(1)).turn).toBe(1);
    await expectToPlay(await host(FIELD));
  });

  test("with a bot that fails, which only misses its turn", async () => {
    const think = () => Promise.reject(new Error("out of time"));
    const { host, logged } = await startServer({ workers: { think } });
    const { players } = await host({ ...FIELD, seats: ["human", "hard"] });
    ok(await players[0].end(1));
    expect((await players[0].read("?turn=2")).turn).toBe(2);
    expect(logged[0]).toMatch(/seat 1 missed turn 1.*out of time/);
  });

  /** The modded match's steps of one kind do not end until they are let go. */
  async function withSlow(name) {
    let release = null;
    const gate = new Promise((resolve) => (release = resolve));
    const begun = vi.fn();
    const step = async (job) => {
      if (job.name === name) {
        begun();
        await gate;
      }
      return inProcess.step(job);
    };
    const server = await startServer({ workers: { step } });
    const slow = await server.host({ ...RANGE, mods: [{ rules: { roundLimit: 999 } }] });
    return { ...server, ...slow, begun, release };
  }

  test("with a slow turn, during which its own match can be read", async () => {
    const { host, players, spectator, begun, release } = await withSlow("play");
    ok(await players[0].end(1));
    const ending = players[1].end(1);
    await eventually(() => begun).toHaveBeenCalled();
    await expectToPlay(await host(FIELD));
    expect((await spectator.read()).turn).toBe(1);
    expect((await spectator.replay()).turns).toEqual([]);
    release();
    expect(ok(await ending).turn).toBe(2);
  });

  test("with a slow reading, which is made once for all who ask", async () => {
    const { host, players, spectator, begun, release } = await withSlow("describe");
    const readings = [spectator.read(), spectator.read(), spectator.read()];
    await eventually(() => begun).toHaveBeenCalled();
    await expectToPlay(await host(FIELD));
    ok(await players[0].order(1, FIRE));
    release();
    await Promise.all(readings);
    expect(begun).toHaveBeenCalledTimes(1);
  });

  test.each([
    ["modded", { ...RANGE, mods: [{ rules: { roundLimit: 999 } }] }, true],
    ["large", { mode: "territory", setup: { size: [65, 64] } }, true],
    ["small and standard", { ...FIELD, ruleset: "combined-arms" }, false],
  ])("a match that is %s has its rules run in the right place", async (_, options, isAway) => {
    const step = vi.fn(inProcess.step);
    await expectToPlay(await (await startServer({ workers: { step } })).host(options));
    expect(step.mock.calls.map(([{ name }]) => name)).toEqual(isAway ? ["play", "describe"] : []);
  });
});

describe("rules that fail", () => {
  async function breakRules(mods, limits) {
    const server = await startServer({ limits });
    const match = await server.host({ ...RANGE, mods });
    const halfWay = (world) => {
      world.state.kills[0]++;
      throw new Error("broken");
    };
    const mode = await loadMode("firefight");
    const systems = vi.spyOn(mode, "systems", "get").mockReturnValue([halfWay]);
    ok(await match.players[0].order(1, FIRE));
    const before = await match.spectator.read();
    for (const player of match.players) ok(await player.end(1));
    return { ...server, ...match, before, mend: () => systems.mockRestore() };
  }

  const PLACES = [
    ["this thread", []],
    ["a worker", [{ rules: { roundLimit: 999 } }]],
  ];

  test.each(PLACES)("on %s leave the match as it was, and it can be resigned", async (_, mods) => {
    const { players, spectator, before, logged, host } = await breakRules(mods);
    const { state, hash } = before;
    expect(await spectator.read()).toMatchObject({ isStalled: true, turn: 1, state, hash });
    expect(logged).toEqual([expect.stringMatching(/turn 1 could not be played.*broken/)]);
    await expectToPlay(await host(FIELD));
    expect(ok(await players[0].post("resign"))).toMatchObject({ phase: "over", isStalled: false });
  });

  test.each(PLACES)("on %s are tried again", async (_, mods) => {
    const { spectator, mend } = await breakRules(mods, { haltMs: 50 });
    mend();
    expect(await spectator.read("?turn=2")).toMatchObject({ turn: 2, isStalled: false });
    const { mode, record } = await readRecord(JSON.stringify(await spectator.replay()));
    expect(verifyReplay(mode, record).ok).toBe(true);
  });

  test("on an order refuse it", async () => {
    const { players } = await (await startServer()).host(RANGE);
    vi.spyOn(await loadMode("firefight"), "applyOrder").mockImplementationOnce(() => {
      throw new Error("broken");
    });
    expect(await players[0].order(1, FIRE)).toEqual(refusal(422, "rules-failed"));
    expect(ok(await players[0].order(1, FIRE)).pending).toEqual([FIRE]);
  });
});

describe("a bot", () => {
  test("leaves only its legal orders in the journal and the replay", async () => {
    const legal = { order: "fire", pawn: 2, at: [0, 2] };
    const think = async () => ({ orders: [{ order: "dance" }, FIRE, legal, null], memory: null });
    const { host, data } = await startServer({ workers: { think } });
    const { id, players } = await host({ ...RANGE, seats: ["human", "easy"] });
    ok(await players[0].end(1));
    await players[0].read("?turn=2");
    const orders = [{ player: 1, order: legal }];
    expect((await players[0].replay()).turns[0].orders).toEqual(orders);
    const journal = readFileSync(join(data, `${id}.journal`), "utf8");
    expect(journal).toContain(`"bots":{"orders":${JSON.stringify(orders)}`);
  });

  test("does not see the standing orders of its enemy", async () => {
    const seen = [];
    vi.spyOn((await loadMode("territory")).bots.easy, "decide").mockImplementation((turn) => {
      seen.push(turn.mode.describe(turn.world, 0));
      return { orders: [], memory: null };
    });
    const { players } = await (await startServer()).host({ ...FIELD, seats: ["human", "easy"] });
    ok(await players[0].order(1, { ...MARCH, to: [11, 0] }));
    ok(await players[0].end(1));
    const { state } = await players[0].read("?turn=2");
    await eventually(() => seen).toHaveLength(2);
    expect(JSON.stringify(state.units)).toContain("[11,0]");
    expect(JSON.stringify(seen[1].units)).not.toContain("[11,0]");
  });
});

describe("the disk", () => {
  test("has a change before anyone hears of it", async () => {
    const { host, url, call } = await startServer();
    const { id, players, spectator } = await host(FIELD);
    const watcher = await openSocket(url, id);
    watcher.send({ type: "hello" });
    await watcher.next("status");
    ok(await players[0].end(1));
    let finishSync = null;
    vi.spyOn(await fileHandles(), "datasync").mockImplementationOnce(
      () => new Promise((resolve) => (finishSync = resolve)),
    );
    const answered = vi.fn();
    const ending = players[1].end(1).then(answered);
    await eventually(() => finishSync).not.toBeNull();
    const reading = spectator.read().then(answered);
    for (let trip = 0; trip < 10; trip++) ok(await call("GET", ""));
    expect(answered).not.toHaveBeenCalled();
    expect(watcher.heard.map(({ type }) => type)).not.toContain("turn");
    finishSync();
    await Promise.all([ending, reading, watcher.next("turn")]);
  });

  test("when it fails, nothing is acknowledged, and a retry later counts once", async () => {
    const { players } = await (await startServer({ limits: { haltMs: 0 } })).host(FIELD);
    vi.spyOn(await fileHandles(), "datasync").mockRejectedValueOnce(new Error("disk full"));
    const send = () => players[0].post("orders", { id: "a", turn: 1, orders: [RECRUIT] });
    expect(await send()).toEqual(refusal(503, "match-halted"));
    expect(ok(await send()).pending).toEqual([RECRUIT]);
  });

  test("gives a new server the seats, turns, pending orders and receipts", async () => {
    const first = await startServer();
    const { id, players } = await first.host({ ...RANGE, seats: ["human", "normal"] });
    const fire = { id: "a", turn: 2, orders: [FIRE] };
    ok(await players[0].end(1));
    await players[0].read("?turn=2");
    ok(await players[0].post("orders", fire));
    const before = await players[0].read();
    await first.close();
    const seat = (await startServer({ data: first.data })).seatAt(id, players[0].token);
    expect(ok(await seat.post("orders", fire)).pending).toEqual([FIRE]);
    expect(await seat.read()).toEqual(before);
    ok(await seat.end(2));
    expect((await seat.read("?turn=3")).turn).toBe(3);
  });

  test("gives back a slow match from its checkpoint, or without one that does not fit", async () => {
    const first = await startServer({ limits: { checkpointMs: 0, awayMs: 50 } });
    const mods = [{ rules: { roundLimit: 999 } }];
    const matches = [await first.host({ ...RANGE, mods }), await first.host({ ...RANGE, mods })];
    const paths = matches.map(({ id }) => join(first.data, `${id}.checkpoint`));
    for (let turn = 1; turn <= 3; turn++) {
      ok(await matches[0].players[0].order(turn, FIRE));
      for (const match of matches) await expectToPlay(match, turn);
    }
    const isLatest = (path) => readFileSync(path, "utf8").includes('"turnsPlayed":3');
    await eventually(() => paths.every(isLatest)).toBe(true);
    const [{ id, spectator }] = matches;
    const [{ state }, replay] = [await spectator.read(), await spectator.replay()];
    await first.close();

    const checkpoints = paths.map((path) => readFileSync(path));
    const turnsToPlay = [];
    for (const checkpoint of [...checkpoints, checkpoints[0].subarray(0, 99)]) {
      writeFileSync(paths[0], checkpoint);
      const step = vi.fn(inProcess.step);
      const { seatAt, close } = await startServer({ data: first.data, workers: { step } });
      expect((await seatAt(id).read()).state).toEqual(state);
      expect(await seatAt(id).replay()).toEqual(replay);
      turnsToPlay.push(step.mock.calls.filter(([{ name }]) => name === "play").length);
      await close();
    }
    expect(turnsToPlay).toEqual([0, 3, 3]);
  });

  test("a damaged journal halts its own match alone, and is left as it is", async () => {
    const first = await startServer();
    const [damaged, sound] = [await first.host(FIELD), await first.host(FIELD)];
    await first.close();
    const path = join(first.data, `${damaged.id}.journal`);
    const content = readFileSync(path, "utf8").replace("territory", "territorx");
    writeFileSync(path, content);
    const { call, logged } = await startServer({ data: first.data });
    expect(await call("GET", `/matches/${damaged.id}`)).toEqual(refusal(503, "match-halted"));
    expect(logged).toEqual([expect.stringMatching(/Line 1 of the journal is damaged/)]);
    expect(readFileSync(path, "utf8")).toBe(content);
    ok(await call("GET", `/matches/${sound.id}`));
  });

  test.each([
    ["ten turns whose end is zeroed", (file) => file.fill(0, file.length - 1024)],
    [
      "a torn line after rules that have changed",
      (file) => Buffer.from(`${withBadTurn(file)}1a2b`),
    ],
  ])("a journal of %s is not cut", async (_, spoil) => {
    const first = await startServer();
    const match = await first.host(FIELD);
    for (let turn = 1; turn <= 10; turn++) await expectToPlay(match, turn);
    await first.close();
    const path = join(first.data, `${match.id}.journal`);
    const content = spoil(readFileSync(path));
    writeFileSync(path, content);
    const { call, logged } = await startServer({ data: first.data });
    expect(await call("GET", `/matches/${match.id}`)).toEqual(refusal(503, "match-halted"));
    expect(logged).toEqual([expect.stringMatching(/is damaged|does not come out/)]);
    expect(readFileSync(path)).toEqual(content);
  });

  test("when it is full, a new match is refused and leaves no file", async () => {
    const { call, data, host } = await startServer();
    vi.spyOn(await fileHandles(), "datasync").mockRejectedValueOnce(new Error("disk full"));
    expect(await call("POST", "/matches", { body: FIELD })).toEqual(refusal(503, "not-stored"));
    expect(readdirSync(data)).toEqual(["server.lock"]);
    await expectToPlay(await host(FIELD));
  });

  test("a journal that another process has written to is not written over", async () => {
    const { host, data } = await startServer();
    const { id, players } = await host(FIELD);
    appendFileSync(join(data, `${id}.journal`), "other");
    expect(await players[0].order(1, MARCH)).toEqual(refusal(503, "match-halted"));
  });

  test("old matches are deleted, and no other file is", async () => {
    const first = await startServer();
    const [old, recent] = [await first.host(FIELD), await first.host(FIELD)];
    await first.close();
    writeFileSync(join(first.data, "notes.journal"), "");
    for (const name of [old.id, "notes"]) utimesSync(join(first.data, `${name}.journal`), 0, 0);
    await startServer({ data: first.data });
    const kept = [`${recent.id}.journal`, "notes.journal", "server.lock"];
    await eventually(() => readdirSync(first.data).sort()).toEqual(kept);
  });
});
