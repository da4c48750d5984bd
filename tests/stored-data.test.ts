// What an earlier release wrote must keep opening.
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createBotRunner } from "@salient/ecs-core";
import { checkFile, readRecord, restoreMatch, verifyReplay } from "@salient/game";
import { describe, expect, test } from "vitest";
import { RECORD_VERSION } from "../packages/runtime/src/records/envelope.ts";
import { JOURNAL_VERSION } from "../packages/server/src/match/entries.ts";
import { startServer, temporaryFolder } from "../packages/server/src/testing/test-server.ts";

const FIXTURES = join(import.meta.dirname, "fixtures");
const MATCH_ID = "0".repeat(24);

const upTo = (version) => Array.from({ length: version }, (_, earlier) => earlier + 1);
const filesIn = (folder) =>
  readdirSync(join(FIXTURES, folder)).map((name) => [name, join(FIXTURES, folder, name)]);

/** Each match has a save from its middle, and the replay of all of it. */
const MATCHES = upTo(RECORD_VERSION).flatMap((version) =>
  filesIn(`records-v${version}`)
    .filter(([name]) => name.endsWith(".save.json"))
    .map(([name]) => `records-v${version}/${name.replace(".save.json", "")}`),
);

describe.each(MATCHES)("%s", (name) => {
  const read = (kind) => readRecord(readFileSync(join(FIXTURES, `${name}.${kind}.json`), "utf8"));

  test("replays to its end", async () => {
    const { mode, record } = await read("replay");
    expect(verifyReplay(mode, record)).toMatchObject({
      ok: true,
      outcome: { reason: expect.any(String) },
    });
  });

  test("goes on from its save as it did at the time", async () => {
    const { mode, record: save } = await read("save");
    const { record: replay } = await read("replay");
    const match = restoreMatch(mode, save);
    expect(match.pendingTurn().orders).toEqual(save.pending);
    for (const turn of replay.turns.slice(save.turns.length)) match.playTurn(turn);
    expect(match.hash()).toBe(replay.hashes.at(-1));
  });

  test("has bots that can use what they remembered", async () => {
    const { mode, record: save } = await read("save");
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

describe.each(upTo(JOURNAL_VERSION))("a journal of version %i", (version) => {
  test.each(filesIn(`journals-v${version}`))("%s is taken up by a server", async (_, path) => {
    const data = temporaryFolder();
    copyFileSync(path, join(data, `${MATCH_ID}.journal`));
    const { seatAt } = await startServer({ data });
    const { turn, seats } = await seatAt(MATCH_ID).read();
    expect(turn).toBeGreaterThan(1);
    expect(seats[0].name).toBe("Blue");
  });
});

describe.each(["mod", "scenario"])("a %s", (kind) => {
  test.each(filesIn(`${kind}s`))("%s is still valid", async (name, path) => {
    expect(await checkFile({ name, content: readFileSync(path) }, [])).toMatchObject({ kind });
  });
});
