import { botsOf } from "@salient/ecs-core";
import { applyMods, loadMode, MODE_IDS, readRecord, verifyReplay } from "@salient/game";
import { describe, expect, test } from "vitest";
import { ok, refusal } from "./testing/api-client.ts";
import { FIELD, MARCH, RECRUIT, unitsOf } from "./testing/positions.ts";
import { eventually } from "./testing/socket-client.ts";
import { startServer } from "./testing/test-server.ts";

describe("a new match", () => {
  test.each(MODE_IDS)("of %s is played out by bots, and its replay verifies", async (mode) => {
    const { host, logged } = await startServer();
    const setup = mode === "territory" ? { turnLimit: 12 } : {};
    const { spectator } = await host({ mode, setup, seats: ["easy", "easy"] });
    await eventually(async () => (await spectator.read("?turn=100000")).phase).toBe("over");
    const { hash, outcome } = await spectator.read();
    const { record } = await readRecord(JSON.stringify(await spectator.replay()));
    expect(verifyReplay(await loadMode(mode), record)).toMatchObject({ ok: true, hash, outcome });
    expect(record.turns.some(({ orders }) => orders.length > 0)).toBe(true);
    expect(logged).toEqual([]);
  });

  test("plays by its mods, which need not name their mode", async () => {
    const { host } = await startServer();
    const mods = [{ name: "Tough", rules: { pawnHealth: 7 } }, { rules: { pawnMovement: 5 } }];
    const { spectator } = await host({ mode: "firefight", mods });
    const match = await spectator.read();
    expect(match.mods).toEqual(["Tough", "Mod 2"]);
    expect(match.state.pawns[0]).toMatchObject({ health: 7, maxMovement: 5 });
  });

  test("plays by the rule set that it names, under its mods", async () => {
    const { host, call } = await startServer();
    const { rulesets } = ok(await call("GET", "/modes/territory"));
    expect(rulesets.map(({ id }) => id)).toContain("combined-arms");
    const mods = [{ units: { soldier: { cost: 7 } } }];
    const { spectator } = await host({ ...FIELD, ruleset: "combined-arms", mods });
    const files = [{ name: "mod", content: JSON.stringify(mods[0]) }];
    const tables = applyMods(await loadMode("territory"), files, "combined-arms");
    expect((await spectator.replay()).config.tables).toEqual(tables);
  });

  test.each(MODE_IDS)("of %s seats every level that the server lists", async (mode) => {
    const { host, call } = await startServer();
    const { levels } = ok(await call("GET", `/modes/${mode}`));
    expect(levels).toEqual([...botsOf(await loadMode(mode)).keys()]);
    for (const level of levels) {
      const { spectator } = await host({ mode, seats: ["human", level] });
      expect((await spectator.read()).seats[1].kind).toBe(level);
    }
  });

  test("plays by whole tables", async () => {
    const { host, call } = await startServer();
    const { tables } = ok(await call("GET", "/modes/firefight"));
    tables.rules.pawnHealth = 9;
    const { spectator } = await host({ mode: "firefight", rules: { tables, mods: ["Mine"] } });
    expect((await spectator.read()).state.pawns[0].health).toBe(9);
  });

  test("has as many players as seats, where the mode has such an opening", async () => {
    const { host } = await startServer();
    const { spectator } = await host({ mode: "territory", seats: Array(4).fill("human") });
    expect((await spectator.read()).state.players).toHaveLength(4);
  });

  test.each([
    [{ mods: [{ units: { soldier: { cost: -1 } } }] }, /mods\[0\].*units\.soldier\.cost/],
    [{ setup: { size: [2, 2] } }, /setup\.size/],
    [{ ruleset: "modern" }, /ruleset.*classic/s],
    [{ ruleset: "classic", rules: { tables: {} } }, /not both/],
    [{ seats: ["human"] }, /2 players, but "seats" lists 1/],
    [{ rules: { tables: {} } }, /tables\.units/],
    [{ rules: { tables: {} }, mods: [] }, /not both/],
  ])("is refused with its cause: %j", async (options, cause) => {
    const { call } = await startServer();
    const answer = await call("POST", "/matches", { body: { mode: "territory", ...options } });
    expect(answer).toEqual(refusal(422, "bad-match", cause));
  });
});

describe("seats", () => {
  test("fill in order, and no turn is played until all are taken", async () => {
    const { call, seatAt } = await startServer();
    const { id } = ok(await call("POST", "/matches", { body: FIELD }));
    const join = (body) => call("POST", `/matches/${id}/join`, { body });
    const first = seatAt(id, ok(await join({ name: "<b>Blue</b>" })).token);
    ok(await first.end(1));
    expect(await first.read()).toMatchObject({ phase: "lobby", turn: 1, player: 0 });
    expect(await join({ player: 0 })).toEqual(refusal(409, "seat-not-open"));
    const second = seatAt(id, ok(await join()).token);
    expect(await join()).toEqual(refusal(409, "match-full"));
    expect(ok(await second.end(1)).turn).toBe(2);
    expect((await second.read()).seats.map(({ name }) => name)).toEqual(["<b>Blue</b>", null]);
  });

  test("a retried join gets the same seat", async () => {
    const { call } = await startServer();
    const { id } = ok(await call("POST", "/matches", { body: FIELD }));
    const join = () => call("POST", `/matches/${id}/join`, { body: { key: "k".repeat(32) } });
    const [first, second] = await Promise.all([join(), join()]);
    expect(ok(second)).toEqual(ok(first));
    expect(ok(await call("GET", `/matches/${id}`)).seats[1].isOpen).toBe(true);
  });

  test("nobody orders without a token of this match, or for another seat", async () => {
    const { host, seatAt } = await startServer();
    const { id, players, spectator } = await host(FIELD);
    const stranger = seatAt(id, (await host(FIELD)).players[0].token);
    expect(await spectator.order(1, MARCH)).toEqual(refusal(401, "no-token"));
    expect(await stranger.order(1, MARCH)).toEqual(refusal(401, "bad-token"));
    expect((await players[1].order(1, MARCH)).status).toBe(422);
    expect((await players[1].order(1, RECRUIT)).status).toBe(422);
    expect((await players[0].read()).pending).toEqual([]);
  });
});

describe("orders", () => {
  test("a retry is applied once, also when it comes after the turn", async () => {
    const { players } = await (await startServer()).host(FIELD);
    const send = () => players[0].post("orders", { id: "a", turn: 1, orders: [RECRUIT] });
    const answers = await Promise.all([send(), send(), send()]);
    expect(answers.map(ok)).toEqual(Array(3).fill({ turn: 1, pending: [RECRUIT] }));
    for (const player of players) ok(await player.end(1));
    expect(ok(await send())).toEqual({ turn: 2, pending: [] });
    expect(ok(await players[1].end(1)).turn).toBe(2);
    const { state, seats } = await players[0].read();
    expect(unitsOf(state, 0)).toHaveLength(2);
    expect(seats[1].isReady).toBe(false);
  });

  test("an id cannot stand for two things", async () => {
    const { players } = await (await startServer()).host(FIELD);
    ok(await players[0].post("orders", { id: "a", turn: 1, orders: [RECRUIT] }));
    const other = await players[0].post("orders", { id: "a", turn: 1, orders: [MARCH] });
    expect(other).toEqual(refusal(409, "id-reused"));
  });

  test("are refused for a past turn, a future one, and one that the seat has ended", async () => {
    const { players } = await (await startServer()).host(FIELD);
    ok(await players[0].end(1));
    expect(await players[0].order(1, MARCH)).toEqual(refusal(409, "turn-ended"));
    ok(await players[1].end(1));
    expect(await players[0].order(1, MARCH)).toEqual(refusal(409, "past-turn"));
    expect(await players[0].order(3, MARCH)).toEqual(refusal(409, "future-turn"));
    expect((await players[0].read()).pending).toEqual([]);
  });

  test("a list is taken whole or not at all", async () => {
    const { players } = await (await startServer()).host(FIELD);
    ok(await players[0].order(1, MARCH));
    const before = await players[0].read();
    const answer = await players[0].order(1, RECRUIT, { order: "dance" });
    expect(answer).toEqual(
      refusal(422, "malformed-order", /order: Found "dance", but it must be "move"/),
    );
    expect(answer.body.index).toBe(1);
    expect(await players[0].read()).toEqual(before);
  });

  test("can be taken back, once for each id", async () => {
    const { players } = await (await startServer()).host(FIELD);
    const undo = (id) => players[0].post("undo", { id, turn: 1 });
    ok(await players[0].order(1, MARCH, RECRUIT));
    expect(ok(await undo("a")).pending).toEqual([MARCH]);
    expect(ok(await undo("a")).pending).toEqual([MARCH]);
    expect(ok(await undo("b")).pending).toEqual([]);
    expect(await undo("c")).toEqual(refusal(409, "nothing-to-undo"));
  });

  test("in an alternating game, one ends the turn", async () => {
    const { host, call } = await startServer();
    const [creature] = Object.keys(ok(await call("GET", "/modes/duel")).tables.creatures);
    const { players } = await host({ mode: "duel" });
    const pick = { order: "pick", creature };
    expect(await players[1].order(1, pick)).toEqual(refusal(409, "not-your-turn"));
    expect(await players[1].end(1)).toEqual(refusal(409, "not-your-turn"));
    expect(ok(await players[0].order(1, pick)).turn).toBe(2);
    expect(ok(await players[0].end(1)).turn).toBe(2);
  });

  test("are refused once the match is over", async () => {
    const setup = { ...FIELD.setup, turnLimit: 1 };
    const { players } = await (await startServer()).host({ ...FIELD, setup });
    for (const player of players) ok(await player.end(1));
    expect(await players[0].order(2, MARCH)).toEqual(refusal(409, "match-over"));
  });
});

describe("the clock", () => {
  test("plays turns that nobody ends", async () => {
    const { players } = await (await startServer()).host({ ...FIELD, turnMs: 50 });
    expect((await players[0].read("?turn=4")).turn).toBeGreaterThanOrEqual(4);
  });

  test("does not hold back players who are all ready", async () => {
    const { players } = await (await startServer()).host({ ...FIELD, turnMs: 3_600_000 });
    expect((await players[0].read()).msLeft).toBeGreaterThan(3_000_000);
    ok(await players[0].end(1));
    expect(ok(await players[1].end(1)).turn).toBe(2);
  });

  test("is started and stopped by any seat", async () => {
    const { players } = await (await startServer()).host({ ...FIELD, turnMs: 50, isPaused: true });
    expect(await players[0].read()).toMatchObject({ isPaused: true, msLeft: null, turn: 1 });
    ok(await players[0].post("clock", { id: "go", turn: 1, isPaused: false }));
    await players[0].read("?turn=2");
    ok(await players[1].post("clock", { id: "stop", turn: 1, isPaused: true }));
    expect(await players[0].read()).toMatchObject({ isPaused: true, msLeft: null });
  });

  test("stands still while every person is away", async () => {
    const { host } = await startServer({ limits: { awayMs: 100 } });
    const { players, spectator } = await host({ ...FIELD, turnMs: 3_600_000 });
    await eventually(() => spectator.read()).toMatchObject({
      msLeft: null,
      seats: [{ isAway: true }, { isAway: true }],
    });
    await eventually(async () => (await players[1].read()).msLeft).toBeGreaterThan(0);
  });

  test("a wait for a turn that does not come ends with the state", async () => {
    const { players } = await (await startServer({ limits: { waitMs: 10 } })).host(FIELD);
    expect((await players[0].read("?turn=2")).turn).toBe(1);
  });
});
