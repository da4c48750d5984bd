import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { json, text } from "node:stream/consumers";
import { loadMode } from "@salient/game";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ok, refusal } from "./testing/api-client.ts";
import { FIELD, MARCH, RECRUIT } from "./testing/positions.ts";
import { eventually, openSocket } from "./testing/socket-client.ts";
import { startServer } from "./testing/test-server.ts";

describe("a bad request gets a 4xx status, a code and a sentence", () => {
  test.each([
    ["POST", "/matches", "{", 400, "bad-json"],
    ["POST", "/matches", `${"[".repeat(50_000)}${"]".repeat(50_000)}`, 400, "bad-json"],
    ["POST", "/matches", "null", 400, "bad-request"],
    ["POST", "/matches", "", 400, "bad-request"],
    ["POST", "/matches", { mode: "chess" }, 400, "bad-request"],
    ["POST", "/matches", { mode: "hex", turnMs: 1 }, 400, "bad-request"],
    ["POST", "/matches", { mode: "hex", setup: [] }, 400, "bad-request"],
    ["POST", "/matches", { mode: "hex", seats: ["human", "tough"] }, 400, "bad-request"],
    ["POST", "/matches", { mode: "hex", sead: 1 }, 400, "bad-request"],
    ["POST", "/matches/ID/join", { name: "a\u0007" }, 400, "bad-request"],
    ["POST", "/matches/ID/orders", { turn: 1, orders: [] }, 400, "bad-request"],
    ["POST", "/matches/ID/orders", { id: "a", turn: 1, orders: 7 }, 400, "bad-request"],
    ["POST", "/matches/ID/end-turn", { turn: "1" }, 400, "bad-request"],
    ["GET", "/matches/ID?turn=soon", undefined, 400, "bad-request"],
    ["GET", "/matches/..%2F..%2Fmatches", undefined, 404, "no-such-match"],
    ["GET", "/modes/constructor", undefined, 404, "no-such-mode"],
    ["GET", "/nothing", undefined, 404, "not-found"],
    ["GET", "/firefight/matches/ID/map", undefined, 404, "not-firefight"],
    ["DELETE", "/matches/ID", undefined, 405, "wrong-method"],
  ])("%s %s (%#)", async (method, path, body, status, code) => {
    const { call, host, logged } = await startServer();
    const { id, players } = await host(FIELD);
    const answer = await call(method, path.replace("ID", id), { body, token: players[0].token });
    expect(answer).toEqual(refusal(status, code));
    expect(logged).toEqual([]);
  });
});

describe("beyond a limit the server refuses", () => {
  const create = (call, body = FIELD) => call("POST", "/matches", { body });

  test("a large body, whether or not it says its length", async () => {
    const { call, url } = await startServer({ limits: { bodyBytes: 100 } });
    expect(await create(call)).toEqual(refusal(413, "body-too-large"));
    const chunked = request(`${url}api/matches`, { method: "POST" });
    chunked.write(JSON.stringify(FIELD));
    const [response] = await once(chunked.end(), "response");
    expect(await json(response)).toMatchObject({ code: "body-too-large" });
  });

  test("a large map, whether the set-up or a mod asks for it", async () => {
    const { call } = await startServer({ limits: { mapTiles: 40 * 40 } });
    const tooLarge = refusal(422, "match-too-large", /1640 tiles.*1600/);
    const mods = [{ rules: { mapWidth: 41 } }];
    expect(await create(call, { mode: "territory", setup: { size: [41, 40] } })).toEqual(tooLarge);
    expect(await create(call, { mode: "territory", mods })).toEqual(tooLarge);
    const drawn = { ...FIELD.setup, map: Array(40).fill(".".repeat(41)) };
    expect(await create(call, { ...FIELD, setup: drawn })).toEqual(tooLarge);
    ok(await create(call, { mode: "territory", setup: { size: [40, 40] } }));
  });

  test("a large map before it is made", async () => {
    const { call } = await startServer();
    const createWorld = vi.spyOn(await loadMode("territory"), "createWorld");
    onTestFinished(() => createWorld.mockRestore());
    const mods = [{ rules: { mapWidth: 1024, mapHeight: 1024 } }];
    expect(await create(call, { mode: "territory", mods })).toEqual(
      refusal(422, "match-too-large"),
    );
    expect(createWorld).not.toHaveBeenCalled();
  });

  test.each([
    ["headers", "POST /api/matches HTTP/1.1\r\nHost: localhost\r\n"],
    ["body", "POST /api/matches HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"],
  ])("a request whose %s never ends, but not one that waits for a turn", async (_, half) => {
    const { url, host, logged } = await startServer({ limits: { requestMs: 1000, waitMs: 1500 } });
    const waiting = (await host(FIELD)).spectator.read("?turn=2");
    const link = connect(new URL(url).port, "127.0.0.1");
    link.write(half);
    expect(await text(link)).toMatch(/^HTTP\/1.1 408/);
    expect((await waiting).turn).toBe(1);
    expect(logged).toEqual([]);
  });

  test("too many pieces, at the start or later, and the match can still be read", async () => {
    const { call, host } = await startServer({ limits: { pieces: 4 } });
    expect(await create(call, { mode: "territory" })).toEqual(refusal(422, "match-too-large"));
    const { players } = await host(FIELD);
    ok(await players[0].order(1, RECRUIT));
    for (const player of players) ok(await player.end(1));
    expect(await players[0].order(2, MARCH)).toEqual(refusal(409, "match-stopped"));
    expect((await players[0].read("?turn=3")).phase).toBe("stopped");
  });

  test("more of a match whose journal is full", async () => {
    const { host } = await startServer({ limits: { journalBytes: 30_000 } });
    const { players } = await host(FIELD);
    ok(await players[0].order(1, ...Array(900).fill(MARCH)));
    expect(await players[0].end(1)).toEqual(refusal(409, "match-stopped"));
  });

  test("too many orders in a turn", async () => {
    const { players } = await (await startServer({ limits: { ordersPerTurn: 2 } })).host(FIELD);
    ok(await players[0].order(1, MARCH, MARCH));
    expect(await players[0].order(1, MARCH)).toEqual(refusal(413, "too-many-orders"));
  });

  test("too many requests", async () => {
    const { call } = await startServer({ limits: { requestsPerTenSeconds: 3 } });
    const answers = await Promise.all([1, 2, 3, 4].map(() => call("GET", "")));
    expect(answers.filter(({ status }) => status !== 200)).toEqual([refusal(429, "rate-limited")]);
  });

  test.each([
    ["newMatchesPerMinute", "rate-limited"],
    ["matchesInMemory", "too-many-matches"],
    ["matchesOnDisk", "too-many-matches"],
  ])("matches beyond %s, also when they come at once", async (limit, code) => {
    const { call } = await startServer({ limits: { [limit]: 2 } });
    const answers = await Promise.all([1, 2, 3].map(() => create(call)));
    expect(answers.filter(({ status }) => status !== 201)).toEqual([refusal(429, code)]);
  });

  test("too many spectators, and still admits the players", async () => {
    const { host, url } = await startServer({ limits: { socketsPerSeat: 1 } });
    const { id, players } = await host(FIELD);
    const enter = async (token, answer) => {
      const { send, next } = await openSocket(url, id);
      send({ type: "hello", token });
      send({ type: "sync" });
      return next(answer);
    };
    await enter(undefined, "state");
    expect(await enter(undefined, "error")).toMatchObject({ code: "too-many-sockets" });
    expect(await enter(players[1].token, "state")).toMatchObject({ player: 1 });
  });

  test("too many sockets", async () => {
    const { host, url } = await startServer({ limits: { sockets: 1 } });
    const { id } = await host(FIELD);
    await openSocket(url, id);
    await expect(openSocket(url, id)).rejects.toThrow(/429/);
  });
});

describe("memory", () => {
  test("an idle match leaves it, and comes back as it was", async () => {
    const { call, host } = await startServer({ limits: { idleMs: 300 } });
    const { players } = await host(FIELD);
    ok(await players[0].order(1, RECRUIT));
    const { state, pending } = await players[0].read();
    await eventually(async () => ok(await call("GET", "")).matchesInMemory).toBe(0);
    expect(await players[0].read()).toMatchObject({ state, pending });
  });

  test("a finished match makes way for a new one", async () => {
    const { host } = await startServer({ limits: { matchesInMemory: 1 } });
    const { players } = await host({ ...FIELD, setup: { ...FIELD.setup, turnLimit: 1 } });
    for (const player of players) ok(await player.end(1));
    expect((await (await host(FIELD)).spectator.read()).phase).toBe("playing");
  });
});

describe("other sites", () => {
  /** `fetch` would not send these headers. */
  async function post(url, headers) {
    const sent = request(`${url}api/matches`, { method: "POST", headers });
    const [response] = await once(sent.end(JSON.stringify(FIELD)), "response");
    return { status: response.statusCode, body: await json(response) };
  }

  test.each([
    [{ Origin: "https://other.example" }, "cross-site"],
    [{ Origin: "http://127.0.0.1:1" }, "cross-site"],
    [{ Origin: "null" }, "cross-site"],
    [{ "Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image" }, "cross-site"],
    [{ Host: "rebound.example", Origin: "http://rebound.example" }, "unknown-host"],
  ])("cannot act on a loopback server: %j", async (headers, code) => {
    const { url, call, host } = await startServer();
    expect(await post(url, headers)).toEqual(refusal(403, code));
    expect(ok(await call("GET", "")).matchesInMemory).toBe(0);
    await expect(openSocket(url, (await host(FIELD)).id, { headers })).rejects.toThrow(/403/);
  });

  test("the server's own pages can, also through its proxy", async () => {
    const { url } = await startServer({ site: { publicUrl: "https://play.example/salient/" } });
    ok(await post(url, { Origin: new URL(url).origin }));
    ok(await post(url, { Origin: "https://play.example" }));
    ok(await post(url, { Origin: "https://play.example", Host: "play.example" }));
  });
});
