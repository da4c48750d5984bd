import { appendFileSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { loadMode } from "@salient/game";
import { afterEach, describe, expect, test, vi } from "vitest";
import { ok, refusal } from "./testing/api-client.ts";
import { FIELD, FIRE, MARCH, RANGE, RECRUIT } from "./testing/positions.ts";
import { eventually, openSocket } from "./testing/socket-client.ts";
import { startServer } from "./testing/test-server.ts";

afterEach(() => vi.restoreAllMocks());

async function fileHandles() {
  const handle = await open(import.meta.filename);
  await handle.close();
  return Object.getPrototypeOf(handle);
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

  test.each([
    [
      "throw",
      () => {
        throw new Error("broken");
      },
    ],
    [
      "never finish",
      () => {
        for (;;);
      },
    ],
  ])("with rules that %s", async (_, system) => {
    const { host, logged } = await startServer({ limits: { rulesMs: 2000 } });
    const mods = [{ rules: { roundLimit: 999 } }];
    const [broken, sound] = [await host({ ...RANGE, mods }), await host(FIELD)];
    vi.spyOn(await loadMode("firefight"), "systems", "get").mockReturnValue([system]);
    ok(await broken.players[0].end(1));
    expect(await broken.players[1].end(1)).toEqual(refusal(503, "match-halted"));
    expect(await broken.players[1].end(1)).toEqual(refusal(503, "match-halted"));
    expect(logged).toEqual([expect.stringMatching(/is halted.*(broken|timed out)/)]);
    await expectToPlay(sound);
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
    const kept = [`${recent.id}.journal`, "notes.journal"];
    await eventually(() => readdirSync(first.data).sort()).toEqual(kept);
  });
});
