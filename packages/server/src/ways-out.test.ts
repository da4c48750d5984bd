import { Match } from "@salient/ecs-core";
import { loadMode, MODE_IDS, readRecord, registerMode, verifyReplay } from "@salient/game";
import { describe, expect, test } from "vitest";
import { ok, refusal } from "./testing/api-client.ts";
import { FIELD, MARCH, RECRUIT } from "./testing/positions.ts";
import { eventually, follow, openSocket } from "./testing/socket-client.ts";
import { startServer } from "./testing/test-server.ts";

const FOUR = Array(4).fill("human");
const IMPATIENT = { awayMs: 200, graceMs: 300 };

async function verify(seat) {
  const { mode, record } = await readRecord(JSON.stringify(await seat.replay()));
  return verifyReplay(mode, record);
}

/** What a new server makes of the journal must be what the old one had. */
async function expectToSurviveRestart(server, id, seat) {
  const lasting = ({ seats, spectators: _, ...rest }) => ({
    ...rest,
    seats: seats.map(({ isAway: _away, graceMs: _grace, ...each }) => each),
  });
  const before = await seat.read();
  await server.close();
  const { seatAt } = await startServer({ data: server.data });
  expect(lasting(await seatAt(id, seat.token).read())).toEqual(lasting(before));
}

describe("resigning", () => {
  test.each(MODE_IDS.flatMap((mode) => [0, 1].map((player) => [mode, player])))(
    "ends a match of %s at once, for seat %i",
    async (mode, player) => {
      const server = await startServer();
      const { id, players, spectator } = await server.host({ mode });
      const watcher = await follow(server.url, id, mode);
      expect(ok(await players[player].post("resign")).phase).toBe("over");
      const outcome = { winner: 1 - player, reason: "resigned" };
      expect((await spectator.read()).outcome).toEqual(outcome);
      expect(await verify(spectator)).toMatchObject({ ok: true, outcome });
      await eventually(() => watcher.match.world.outcome).toEqual(outcome);
      expect(watcher.events.map(({ type }) => type)).not.toContain("drift");
      ok(await players[player].post("resign"));
      expect(await players[1 - player].post("resign")).toEqual(refusal(409, "match-over"));
      await expectToSurviveRestart(server, id, players[0]);
    },
  );

  test("does not wait for a bot, or for a clock that is stopped", async () => {
    const { host } = await startServer({ workers: { think: () => new Promise(() => {}) } });
    const options = { seats: ["human", "hard"], turnMs: 1000, isPaused: true };
    const { players } = await host({ ...FIELD, ...options });
    expect(ok(await players[0].post("resign")).phase).toBe("over");
  });

  test.each(["territory", "firefight"])("in %s for four, the others play on", async (mode) => {
    const server = await startServer();
    const { id, players, spectator } = await server.host({ mode, seats: FOUR });
    expect(ok(await players[1].post("resign"))).toMatchObject({ phase: "playing", turn: 1 });
    expect(await players[1].post("resume-turn", { turn: 1 })).toEqual(refusal(409, "out-of-match"));
    for (const player of [0, 2, 3]) ok(await players[player].end(1));
    const { seats, turn } = await spectator.read();
    expect([turn, seats.map(({ isActive }) => isActive)]).toEqual([2, [true, false, true, true]]);
    ok(await players[0].post("resign"));
    ok(await players[3].post("resign"));
    const outcome = { winner: 2, reason: "resigned" };
    expect(await verify(spectator)).toMatchObject({ ok: true, turns: 2, outcome });
    await expectToSurviveRestart(server, id, players[2]);
  });

  test("in a game that cannot take one of four out, a bot plays the side on", async () => {
    const mode = { ...(await loadMode("firefight")), id: "skirmish", withdraw: undefined };
    registerMode(mode);
    const { players, spectator } = await (await startServer()).host({ mode: mode.id, seats: FOUR });
    expect(ok(await players[1].post("resign")).seats[1].kind).toBe("normal");
    for (const player of [0, 2, 3]) ok(await players[player].end(1));
    expect(await spectator.read("?turn=2")).toMatchObject({ turn: 2, outcome: null });
    const alone = new Match(mode, (await spectator.replay()).config);
    alone.playTurn({ orders: [], resigned: [1] });
    expect(alone.world.outcome).toEqual({ winner: null, reason: "resigned" });
  });
});

describe("a friend who has left", () => {
  /** Seat 0 stays by its socket, and has ended its turn. Seat 1 gave an order, and went. */
  async function deserted(limits = IMPATIENT) {
    const server = await startServer({ limits });
    const match = await server.host(FIELD);
    const [stayer, leaver] = match.players;
    const line = await follow(server.url, match.id, "territory", { token: stayer.token });
    ok(await leaver.order(1, { ...RECRUIT, at: [11, 5] }));
    ok(await stayer.end(1));
    const decide = (action, rest) => stayer.post("seats", { player: 1, action, ...rest });
    const graceIsOver = () =>
      eventually(async () => (await stayer.read()).seats[1].graceMs).toBe(0);
    return { server, ...match, stayer, leaver, line, decide, graceIsOver };
  }

  test("keeps the seat for the stated time, which the others are told", async () => {
    const { decide, line } = await deserted({ awayMs: 200 });
    await eventually(() => line.status.seats[1].graceMs).toBeGreaterThan(60_000);
    for (const action of ["bot", "open", "forfeit"]) {
      expect(await decide(action)).toEqual(refusal(409, "seat-not-absent", /\d+ s to return/));
    }
  });

  test("keeps it while the match does not wait for them, or once they are back", async () => {
    const { server, id, decide, leaver, stayer, graceIsOver } = await deserted();
    await graceIsOver();
    const back = await follow(server.url, id, "territory", { token: leaver.token });
    expect(await decide("forfeit")).toEqual(refusal(409, "seat-not-absent"));
    ok(await leaver.end(1));
    ok(await leaver.end(2));
    back.cut();
    await eventually(async () => (await stayer.read()).seats[1].isAway).toBe(true);
    expect(await decide("forfeit")).toEqual(refusal(409, "seat-not-absent", /not held up/));
  });

  test("can be made to forfeit", async () => {
    const { decide, leaver, graceIsOver } = await deserted();
    await graceIsOver();
    ok(await decide("forfeit"));
    expect((await leaver.read()).outcome).toEqual({ winner: 0, reason: "resigned" });
  });

  test("can be replaced by a bot, which plays the turn that was waiting", async () => {
    const { server, id, decide, stayer, leaver, graceIsOver } = await deserted();
    await graceIsOver();
    expect(await decide("bot", { level: "human" })).toEqual(refusal(400, "bad-request"));
    ok(await decide("bot", { level: "easy" }));
    expect((await stayer.read("?turn=2")).turn).toBe(2);
    expect(await leaver.end(2)).toEqual(refusal(401, "bad-token"));
    expect((await stayer.replay()).seats).toEqual(["human", "easy"]);
    expect((await verify(stayer)).ok).toBe(true);
    await expectToSurviveRestart(server, id, stayer);
  });

  test("can be replaced by another person, who inherits no orders", async () => {
    const { server, id, decide, stayer, spectator, graceIsOver } = await deserted();
    await graceIsOver();
    expect(ok(await decide("open")).phase).toBe("lobby");
    const newcomer = server.seatAt(id, ok(await spectator.post("join", { name: "New" })).token);
    expect(await newcomer.read()).toMatchObject({ phase: "playing", player: 1, pending: [] });
    expect(ok(await newcomer.end(1)).turn).toBe(2);
    await expectToSurviveRestart(server, id, stayer);
  });
});

describe("a lobby", () => {
  async function waiting() {
    const server = await startServer();
    const { id } = ok(await server.call("POST", "/matches", { body: FIELD }));
    const spectator = server.seatAt(id);
    const host = server.seatAt(id, ok(await spectator.post("join")).token);
    const link = await openSocket(server.url, id);
    link.send({ type: "hello", token: host.token });
    link.send({ type: "sync" });
    await link.next("state");
    return { server, id, spectator, host, link };
  }

  test("can be cancelled by who is in it, and is then gone for good", async () => {
    const { server, id, spectator, host, link } = await waiting();
    expect(await spectator.post("cancel")).toEqual(refusal(401, "no-token"));
    expect(await host.post("resign")).toEqual(refusal(409, "match-not-begun"));
    ok(await host.post("cancel"));
    expect(await link.next("error")).toMatchObject({
      reason: "The match has been cancelled.",
      mayRetry: false,
    });
    await server.close();
    const { call } = await startServer({ data: server.data });
    expect(await call("GET", `/matches/${id}`)).toEqual(refusal(404, "no-such-match"));
  });

  test("can be filled with bots, and is then no longer cancelled", async () => {
    const { host } = await waiting();
    expect(ok(await host.post("seats", { player: 1, action: "bot" })).phase).toBe("playing");
    expect(await host.post("cancel")).toEqual(refusal(409, "match-begun"));
    for (const player of [1, 2]) {
      const again = await host.post("seats", { player, action: "open" });
      expect(again).toEqual(refusal(409, "not-a-person"));
    }
    ok(await host.end(1));
    expect((await host.read("?turn=2")).turn).toBe(2);
  });

  test("can be left, which closes the seat's sockets", async () => {
    const { host, link } = await waiting();
    expect(ok(await host.post("seats", { player: 0, action: "open" })).seats[0].isOpen).toBe(true);
    expect(await link.next("error")).toMatchObject({ code: "bad-token" });
  });
});

describe("the end of a turn", () => {
  test("can be taken back until the others have ended it", async () => {
    const { players } = await (await startServer()).host(FIELD);
    const resume = () => players[0].post("resume-turn", { turn: 1 });
    ok(await players[0].end(1));
    ok(await resume());
    ok(await players[0].order(1, MARCH));
    expect(ok(await players[1].end(1)).turn).toBe(1);
    expect(ok(await players[0].end(1)).turn).toBe(2);
    expect(await resume()).toEqual(refusal(409, "past-turn"));
  });

  test("stays taken back when a client sends both again", async () => {
    const { host, url } = await startServer();
    const { id, players, spectator } = await host(FIELD);
    const line = await follow(url, id, "territory", { token: players[0].token });
    line.isDeaf = true;
    line.client.endTurn();
    await eventually(async () => (await spectator.read()).seats[0].isReady).toBe(true);
    line.client.resumeTurn();
    await eventually(async () => (await spectator.read()).seats[0].isReady).toBe(false);
    line.cut();
    await line.connect();
    expect([line.client.isReady, line.status.seats[0].isReady]).toEqual([false, false]);
  });
});

describe("a rematch", () => {
  test("needs everyone, and has the same set-up with the sides swapped", async () => {
    const server = await startServer();
    const mods = [{ name: "Cheap", units: { soldier: { cost: 1 } } }];
    const { id, players } = await server.host({ ...FIELD, mods, turnMs: 60_000, isPaused: true });
    expect(await players[0].post("rematch")).toEqual(refusal(409, "match-not-over"));
    ok(await players[0].post("resign"));
    ok(await players[0].post("rematch"));
    ok(await players[0].post("rematch", { isWanted: false }));
    expect(ok(await players[1].post("rematch"))).toMatchObject({
      rematchId: null,
      seats: [{ wantsRematch: false }, { wantsRematch: true }],
    });
    const { rematchId } = ok(await players[0].post("rematch"));
    const next = players.map(({ token }) => server.seatAt(rematchId, token));
    const same = { phase: "playing", turn: 1, mods: ["Cheap"], turnMs: 60_000, isPaused: true };
    expect(await next[0].read()).toMatchObject({ ...same, player: 1 });
    expect(await next[1].read()).toMatchObject({ ...same, player: 0 });
    expect((await next[0].replay()).config).toEqual((await players[0].replay()).config);
    expect(await players[1].post("rematch")).toEqual(refusal(409, "rematch-agreed"));
    await expectToSurviveRestart(server, id, players[0]);
  });
});

describe("the chat", () => {
  test("reaches the seats and no spectator, as it was typed, and is kept", async () => {
    const server = await startServer();
    const { id, players, spectator } = await server.host(FIELD);
    const friend = await follow(server.url, id, "territory", { token: players[1].token });
    const watcher = await follow(server.url, id, "territory");
    const line = { number: 1, player: 0, text: "<b>gl</b> & hf 🎲" };
    ok(await players[0].post("chat", { text: line.text }));
    await eventually(() => friend.client.replica.chat).toEqual([line]);
    await watcher.connect();
    expect([watcher.client.replica.chat, (await spectator.read()).chat]).toEqual([[], []]);
    expect(watcher.events.map(({ type }) => type)).not.toContain("chat");
    for (const text of ["", "a\nb", "x".repeat(201)]) {
      expect(await players[0].post("chat", { text })).toEqual(refusal(400, "bad-request"));
    }
    await expectToSurviveRestart(server, id, players[1]);
  });

  test("refuses a flood from one seat, whose socket stays open", async () => {
    const { host, url } = await startServer({ limits: { chatLinesPerTenSeconds: 1 } });
    const { id, players } = await host(FIELD);
    const line = await follow(url, id, "territory", { token: players[0].token });
    for (const text of ["one", "two"]) line.client.request({ type: "chat", text });
    line.client.submit(MARCH);
    await eventually(async () => (await players[0].read()).pending).toEqual([MARCH]);
    const refused = () => line.events.find(({ type }) => type === "refused")?.refusal.code;
    await eventually(refused).toBe("rate-limited");
    expect(ok(await players[1].post("chat", { text: "three" })).chat).toHaveLength(2);
  });
});
