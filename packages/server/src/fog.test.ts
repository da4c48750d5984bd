import { readRecord, verifyReplay } from "@salient/game";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { ok, refusal } from "./testing/api-client.ts";
import { FIELD, MARCH, unitsOf } from "./testing/positions.ts";
import { eventually, follow, openSocket } from "./testing/socket-client.ts";
import { startServer } from "./testing/test-server.ts";

// Two matches can only be compared if they roll the same dice.
vi.mock("./secrets.ts", async (original) => ({
  ...(await original()),
  drawDice: () => [1, 2, 3, 4],
}));

/** Player 0 has the west end of a long strip, and cannot see the east end. */
const STRIP = {
  mode: "territory",
  seed: 1,
  setup: {
    fog: true,
    map: Array(6).fill(".".repeat(48)),
    players: [{ gold: 400 }, { gold: 400 }],
    buildings: [
      { type: "hq", owner: 0, at: [0, 0] },
      { type: "hq", owner: 1, at: [47, 5] },
    ],
    units: [
      { type: "soldier", owner: 0, at: [1, 1] },
      { type: "soldier", owner: 1, at: [40, 4] },
      // It stands in sight of player 0, but out of range.
      { type: "soldier", owner: 1, at: [4, 1] },
    ],
  },
};

const PATIENT = { limits: { awayMs: 600_000 } };
const TURNS = 3;
const cell = (from, to) => fc.tuple(fc.integer({ min: from, max: to }), fc.nat(5));
const hiddenOrder = fc.oneof(
  fc.record({
    order: fc.constant("recruit"),
    type: fc.constant("soldier"),
    at: fc.constant([47, 5]),
  }),
  fc.record({ order: fc.constant("move"), from: fc.constant([40, 4]), to: cell(30, 46) }),
);
const hiddenPlan = fc.array(fc.array(hiddenOrder, { maxLength: 3 }), {
  minLength: TURNS,
  maxLength: TURNS,
});
const ownOrder = fc.oneof(
  fc.record({ order: fc.constant("move"), from: cell(0, 2), to: cell(0, 47) }),
  fc.record({
    order: fc.constant("move"),
    units: fc.tuple(fc.integer({ min: 1, max: 12 })),
    to: cell(0, 47),
  }),
  fc.record({ order: fc.constant("build"), type: fc.constant("tower"), at: cell(0, 47) }),
  fc.constant({ order: "recruit", type: "soldier", at: [0, 0] }),
);

test("two matches that differ in what player 0 cannot see tell them the same bytes", async () => {
  const { host, url } = await startServer(PATIENT);

  /** All that player 0 and a spectator are told, by the API and on their sockets. */
  async function witness(enemyPlan, ownOrders) {
    const { id, players, spectator } = await host(STRIP);
    const told = [];
    const links = [];
    for (const { token } of [players[0], spectator]) {
      const link = await openSocket(url, id);
      link.send({ type: "hello", token });
      link.send({ type: "sync" });
      await link.next("state");
      links.push(link);
    }
    for (const [index, orders] of enemyPlan.entries()) {
      const turn = index + 1;
      for (const order of orders) await players[1].order(turn, order);
      for (const order of ownOrders) told.push(await players[0].order(turn, order));
      told.push(await players[0].read(), await spectator.read());
      for (const player of players) ok(await player.end(turn));
    }
    for (const { send, heard, socket } of links) {
      send({ type: "sync" });
      await eventually(() => heard.filter(({ type }) => type === "state")).toHaveLength(2);
      told.push(heard.filter(({ type }) => type !== "beat"));
      expect(heard.filter(({ type }) => type === "view")).toHaveLength(TURNS);
      socket.removeAllListeners("message");
    }
    const enemy = JSON.stringify((await players[1].read()).state);
    return { enemy, told: JSON.stringify(told).replaceAll(id, "ID") };
  }

  let differing = 0;
  const ownOrders = fc.array(ownOrder, { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(hiddenPlan, hiddenPlan, ownOrders, async (one, other, own) => {
      const [first, second] = [await witness(one, own), await witness(other, own)];
      if (first.enemy !== second.enemy) differing++;
      expect(second.told).toBe(first.told);
    }),
    { numRuns: 10, endOnFailure: true },
  );
  expect(differing).toBeGreaterThan(2);
});

describe.each([
  ["this thread", []],
  ["a worker", [{ units: { soldier: { cost: 9 } } }]],
])("under fog, on %s", (_, mods) => {
  test("a client plays from its view, to the end and its replay", async () => {
    const { host, url, call, logged } = await startServer(PATIENT);
    const { id, players, spectator } = await host({ ...STRIP, mods });
    const line = await follow(url, id, "territory", { token: players[0].token });
    const seen = () => line.match.mode.describe(line.match.preview(0), 0);
    expect(unitsOf(seen(), 1).map(({ at }) => at)).toEqual([[4, 1]]);
    expect(await spectator.read()).toMatchObject({
      hasFog: true,
      hash: null,
      state: { units: [] },
    });
    expect(await call("GET", `/matches/${id}/replay`)).toEqual(refusal(409, "fog"));

    expect(line.client.submit({ ...MARCH, to: [1, 4] })).toBeNull();
    line.client.endTurn();
    ok(await players[1].end(1));
    await eventually(() => line.status.turn).toBe(2);
    expect(seen()).toEqual((await players[0].read()).state);
    const { events } = line.events.find(({ type }) => type === "turn");
    expect(events).toContainEqual(expect.objectContaining({ type: "moved", owner: 0 }));

    ok(await players[1].post("resign"));
    await eventually(() => line.match.world.outcome).toEqual({ winner: 0, reason: "resigned" });
    expect(unitsOf(seen(), 1)).toHaveLength(2);
    const { mode, record } = await readRecord(JSON.stringify(await spectator.replay()));
    expect(verifyReplay(mode, record)).toMatchObject({
      ok: true,
      hash: (await spectator.read()).hash,
    });
    expect(logged).toEqual([]);
  });
});

test("without fog, reading a match shows no standing order of the enemy's", async () => {
  const { players, spectator } = await (await startServer()).host(FIELD);
  ok(await players[0].order(1, { ...MARCH, to: [11, 0] }));
  for (const player of players) ok(await player.end(1));
  const knows = async (reader) => JSON.stringify((await reader.read()).state).includes("[11,0]");
  expect(await Promise.all([...players, spectator].map(knows))).toEqual([true, false, false]);
});

describe("a team", () => {
  const PAIRS = { mode: "territory", setup: { players: [1, 1, 2, 2].map((team) => ({ team })) } };

  test("hears its own pings, and nobody else does", async () => {
    const { host, url } = await startServer({ limits: { pingsPerTenSeconds: 1 } });
    const { id, players } = await host(PAIRS);
    const tokens = [...players.map(({ token }) => token), undefined];
    const lines = await Promise.all(tokens.map((token) => follow(url, id, "territory", { token })));
    for (const at of [
      [3, 4],
      [5, 6],
    ])
      lines[1].client.ping(at);
    lines[1].client.endTurn();
    await eventually(() => lines.every(({ status }) => status.seats[1].isReady)).toBe(true);
    const ping = { type: "ping", player: 1, at: [3, 4] };
    const pings = lines.map(({ events }) => events.filter(({ type }) => type === "ping"));
    expect(pings).toEqual([[ping], [ping], [], [], []]);
  });

  test("loses when all of it has resigned, and stays together in the rematch", async () => {
    const { host, seatAt } = await startServer();
    const { players, spectator } = await host(PAIRS);
    expect(ok(await players[0].post("resign")).phase).toBe("playing");
    ok(await players[1].post("resign"));
    const { outcome, seats } = await spectator.read();
    expect([outcome.winner, seats.map(({ team }) => team)]).toEqual([2, [0, 0, 2, 2]]);
    for (const player of players) ok(await player.post("rematch"));
    const { rematchId } = await spectator.read();
    const next = await Promise.all(players.map(({ token }) => seatAt(rematchId, token).read()));
    expect(next.map(({ player }) => player)).toEqual([2, 3, 0, 1]);
  });
});
