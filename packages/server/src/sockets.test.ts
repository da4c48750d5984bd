import { describe, expect, test } from "vitest";
import { ok } from "./testing/api-client.ts";
import { FIELD, FIRE, MARCH, RANGE, RECRUIT, unitsOf } from "./testing/positions.ts";
import { eventually, follow, openSocket } from "./testing/socket-client.ts";
import { startServer } from "./testing/test-server.ts";

/** A match whose first seat is played by the game's own client. */
async function seated(options = FIELD, clientOptions = {}) {
  const server = await startServer({ limits: { awayMs: 600_000 } });
  const { id, players, spectator } = await server.host(options);
  const join = (token, extra) => follow(server.url, id, options.mode, { token, ...extra });
  const line = await join(players[0].token, clientOptions);
  async function playTurn(turn) {
    for (const player of players) ok(await player.end(turn));
  }
  return { ...server, players, spectator, line, join, playTurn };
}

const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);

describe("a client", () => {
  test("and a spectator play each turn as the server did, dice and all", async () => {
    const { line, join, players, spectator } = await seated(RANGE);
    const watcher = await join();
    for (let turn = 1; turn <= 5; turn++) {
      expect(line.client.submit(FIRE)).toBeNull();
      line.client.endTurn();
      ok(await players[1].end(turn));
      await eventually(() => [line.status.turn, watcher.status.turn]).toEqual([turn + 1, turn + 1]);
    }
    const { hash, spectators } = await spectator.read();
    expect([line.match.hash(), watcher.match.hash(), spectators]).toEqual([hash, hash, 1]);
    expect(ofType(watcher.events, "turn")[4].events[0]).toMatchObject({ type: "shot", pawn: 1 });
    expect(ofType([...line.events, ...watcher.events], "drift")).toEqual([]);
    expect(watcher.client.submit(FIRE)).toMatchObject({ code: "spectator" });
  });

  test("that drifts names the turn, and is put right", async () => {
    const { line, playTurn, spectator, logged } = await seated();
    await playTurn(1);
    await eventually(() => line.status.turn).toBe(2);
    line.match.world.state.players[1].gold += 1;
    await playTurn(2);
    await playTurn(3);
    await eventually(() => line.client.isInStep && line.status.turn).toBe(4);
    expect(ofType(line.events, "drift")).toEqual([{ type: "drift", turn: 2 }]);
    expect(line.match.hash()).toBe((await spectator.read()).hash);
    expect(logged).toEqual([expect.stringMatching(/seat 0 drifted at turn 2/)]);
  });

  test("returns to its seat and orders, and the others see it go and come", async () => {
    const { line, join, players } = await seated();
    const other = await join(players[1].token);
    line.client.submit(MARCH);
    await eventually(async () => (await players[0].read()).pending).toEqual([MARCH]);
    line.cut();
    await eventually(() => other.status.seats[0].isAway).toBe(true);
    const reloaded = await join(players[0].token);
    expect(reloaded.client.replica.player).toBe(0);
    expect(reloaded.match.pendingOrders(0)).toEqual([MARCH]);
    await eventually(() => other.status.seats[0].isAway).toBe(false);
  });

  test("sends again what was not acknowledged, and each order counts once", async () => {
    const { line, players } = await seated();
    line.isDeaf = true;
    line.client.submit(RECRUIT);
    await eventually(async () => (await players[0].read()).pending).toEqual([RECRUIT]);
    line.held = [];
    line.client.submit(MARCH);
    line.cut();
    line.held = null;
    await line.connect();
    expect(line.match.pendingOrders(0)).toEqual([RECRUIT, MARCH]);
    expect((await players[0].read()).pending).toEqual([RECRUIT, MARCH]);
  });

  test("has an order that misses its turn carried into the next", async () => {
    const { line, playTurn, players } = await seated(FIELD, { carriesOrders: true });
    line.held = [];
    line.client.submit(RECRUIT);
    await playTurn(1);
    await eventually(() => line.status.turn).toBe(2);
    expect(line.match.pendingOrders(0)).toEqual([RECRUIT]);
    line.release();
    await eventually(async () => (await players[0].read()).pending).toEqual([RECRUIT]);
    await playTurn(2);
    expect(unitsOf((await players[0].read()).state, 0)).toHaveLength(2);
  });

  test("or else is told that it came too late", async () => {
    const { line, playTurn } = await seated();
    line.held = [];
    line.client.submit(RECRUIT);
    await playTurn(1);
    line.release();
    await eventually(() => ofType(line.events, "refused")).toMatchObject([
      { refusal: { code: "past-turn" } },
    ]);
    expect(line.match.pendingOrders(0)).toEqual([]);
  });

  test("sees what its seat orders and takes back elsewhere", async () => {
    const { line, join, players } = await seated();
    const tab = await join(players[0].token);
    ok(await players[0].order(1, MARCH, RECRUIT));
    await eventually(() => tab.match.pendingOrders(0)).toEqual([MARCH, RECRUIT]);
    tab.client.undo();
    await eventually(() => line.match.pendingOrders(0)).toEqual([MARCH]);
  });
});

describe("a socket", () => {
  const hello = JSON.stringify({ type: "hello" });

  test.each([
    [["nonsense"], "bad-json"],
    [['{"type":"shout"}'], "bad-request"],
    [['{"type":"sync"}'], "bad-request"],
    [[hello, hello], "bad-request"],
    [['{"type":"hello","token":"guess"}'], "bad-token"],
  ])("that sends %j is told why it is closed", async (messages, code) => {
    const { host, url, logged } = await startServer();
    const { socket, next } = await openSocket(url, (await host(FIELD)).id);
    for (const message of messages) socket.send(message);
    expect(await next("error")).toMatchObject({ code, mayRetry: false });
    await eventually(() => socket.readyState).toBe(socket.CLOSED);
    expect(logged).toEqual([]);
  });

  test("without a token cannot order", async () => {
    const { host, url } = await startServer();
    const { send, next } = await openSocket(url, (await host(FIELD)).id);
    send({ type: "hello" });
    send({ type: "orders", id: "a", turn: 1, orders: [MARCH] });
    expect(await next("refused")).toMatchObject({ id: "a", code: "spectator" });
  });

  test("that sends too much is closed", async () => {
    const { host, url } = await startServer({ limits: { bodyBytes: 2000 } });
    const { socket } = await openSocket(url, (await host(FIELD)).id);
    socket.send("x".repeat(2001));
    await eventually(() => socket.readyState).toBe(socket.CLOSED);
  });
});
