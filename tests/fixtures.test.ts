// The files in `fixtures` were written by earlier builds. Never write them again: make them open.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createBotRunner } from "@salient/ecs-core";
import { readRecord, restoreMatch, verifyReplay, writeReplay } from "@salient/game";
import { describe, expect, it } from "vitest";

const FIXTURES = new URL("fixtures/", import.meta.url);
const read = (path) => readRecord(readFileSync(new URL(path, FIXTURES), "utf8"));

/** Each match has a save from its middle, and the replay of all of it. */
const MATCHES = readdirSync(FIXTURES, { recursive: true })
  .filter((path) => path.endsWith(".save.json"))
  .map((path) => path.replaceAll("\\", "/").replace(".save.json", ""));

it("has fixtures for the present format version", async () => {
  const { version } = JSON.parse(writeReplay((await read(`${MATCHES[0]}.replay.json`)).record));
  expect(existsSync(new URL(`version-${version}`, FIXTURES))).toBe(true);
});

describe.each(MATCHES)("%s", (name) => {
  it("replays to its end", async () => {
    const { mode, record } = await read(`${name}.replay.json`);
    expect(verifyReplay(mode, record)).toMatchObject({
      ok: true,
      outcome: { reason: expect.any(String) },
    });
  });

  it("goes on from its save as it did at the time", async () => {
    const { mode, record: save } = await read(`${name}.save.json`);
    const { record: replay } = await read(`${name}.replay.json`);
    const match = restoreMatch(mode, save);
    match.endTurn();
    expect(match.hash()).toBe(replay.hashes[save.turns.length + 1]);
    for (const turn of replay.turns.slice(match.world.turnsPlayed)) match.playTurn(turn);
    expect(match.hash()).toBe(replay.hashes.at(-1));
  });

  it("has bots that can use what they remembered", async () => {
    const { mode, record: save } = await read(`${name}.save.json`);
    const match = restoreMatch(mode, { ...save, pending: [] });
    const runBot = createBotRunner(mode, save.config);
    const answers = match.activePlayers().flatMap((player) => {
      const bot = mode.bots[save.seats[player]];
      const { orders } = runBot(bot, match.snapshot(), player, save.memories[player]);
      return orders.map((order) => match.submit(player, order));
    });
    expect(new Set(answers)).toEqual(new Set([null]));
  });
});
