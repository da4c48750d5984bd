import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ok } from "./testing/api-client.ts";
import { FIELD, FIRE, MARCH, RANGE, RECRUIT } from "./testing/positions.ts";
import { openSocket } from "./testing/socket-client.ts";
import { startServer } from "./testing/test-server.ts";

test.each([
  [FIELD, [MARCH, RECRUIT]],
  [RANGE, [FIRE]],
])("pending orders change nothing that others can read in $mode", async (options, orders) => {
  const { host, url } = await startServer({ limits: { awayMs: 600_000 } });
  const { id, players, spectator } = await host(options);
  const others = [players[1], spectator];
  const sockets = await Promise.all(others.map(() => openSocket(url, id)));
  for (const [index, { token }] of others.entries()) sockets[index].send({ type: "hello", token });
  const look = async () => {
    for (const { send, next } of sockets) {
      send({ type: "sync" });
      await next("state");
    }
    return {
      heard: sockets.map(({ heard }) => heard.splice(0).filter(({ type }) => type !== "beat")),
      read: await Promise.all(others.flatMap((other) => [other.read(), other.replay()])),
    };
  };
  // The first looks still hear of the others' arrival.
  await look();
  await look();
  const before = await look();
  const own = await players[0].read();
  ok(await players[0].order(1, ...orders));
  expect(await look()).toEqual(before);
  expect((await players[0].read()).state).not.toEqual(own.state);
});

test("equal seeds and orders give different dice, which the replay has only afterwards", async () => {
  const { host } = await startServer();
  const rounds = [];
  for (const { players, spectator } of [await host(RANGE), await host(RANGE)]) {
    ok(await players[0].order(1, FIRE));
    const before = await spectator.replay();
    for (const player of players) ok(await player.end(1));
    const { turns } = await spectator.replay();
    rounds.push({ before, dice: turns[0].dice, shots: (await spectator.read()).state.shots });
  }
  expect(rounds[1].before).toEqual(rounds[0].before);
  expect(rounds[0].before.turns).toEqual([]);
  expect(rounds[0].dice).toHaveLength(4);
  expect(rounds[1].dice).not.toEqual(rounds[0].dice);
  expect(rounds[1].shots[0].error).not.toBe(rounds[0].shots[0].error);
});

test("a bot's orders do not follow from the seed", async () => {
  const { host } = await startServer();
  const openings = new Set();
  for (let match = 0; match < 12; match++) {
    const { players } = await host({ mode: "firefight", seed: 1, seats: ["human", "easy"] });
    ok(await players[0].end(1));
    await players[0].read("?turn=2");
    openings.add(JSON.stringify((await players[0].replay()).turns[0].orders));
  }
  expect(openings.size).toBeGreaterThan(1);
});

test("tokens are long, differ, and are not on disk", async () => {
  const { host, data } = await startServer();
  const { id, players } = await host(FIELD);
  const journal = readFileSync(join(data, `${id}.journal`), "utf8");
  expect(journal).toContain("tokenHash");
  expect(players[0].token).not.toBe(players[1].token);
  for (const { token } of players) {
    expect(token).toMatch(/^[\w-]{43}$/);
    expect(journal).not.toContain(token);
  }
});
