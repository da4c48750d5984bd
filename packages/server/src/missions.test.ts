import { readRecord, verifyReplay } from "@salient/game";
import { expect, test } from "vitest";
import { ok } from "./testing/api-client.ts";
import { startServer } from "./testing/test-server.ts";

const SETUP = JSON.parse(`{
  "fog": true,
  "map": ["........................"],
  "units": [{ "type": "soldier", "owner": 0, "at": [0, 0] }],
  "objectives": [
    { "text": "Hold", "done": { "holds": { "player": 0, "at": [0, 0], "turns": 3 } } },
    { "text": "Gather", "player": 1, "done": { "units": { "player": 1, "atLeast": 9 } } }
  ],
  "triggers": [{
    "when": {},
    "repeat": true,
    "then": [{ "spawn": { "type": "soldier", "owner": 1, "at": [23, 0] } }, { "say": { "text": "One more.", "to": 1 } }]
  }]
}`);

test("a mission plays online, tells each side its own part, and leaves a true replay", async () => {
  const { host } = await startServer({ limits: { awayMs: 600_000 } });
  const { players, spectator } = await host({ mode: "territory", setup: SETUP });
  const endTurn = async (turn) => {
    for (const player of players) ok(await player.end(turn));
  };
  await endTurn(1);
  await endTurn(2);
  const [own, other, watched] = await Promise.all(
    [...players, spectator].map((seat) => seat.read()),
  );
  expect(own.state).toMatchObject({ objectives: [{ text: "Hold", value: 2 }], messages: [] });
  expect(other.state).toMatchObject({
    objectives: [{ text: "Gather", value: 2 }],
    messages: [{ turn: 2, text: "One more." }],
  });
  expect(watched.state).toMatchObject({ objectives: [], messages: [] });

  await endTurn(3);
  expect((await spectator.read()).outcome).toEqual({ winner: 0, reason: "objective" });
  const { mode, record } = await readRecord(JSON.stringify(await spectator.replay()));
  expect(verifyReplay(mode, record)).toMatchObject({ ok: true });
});
