// What an earlier release wrote must keep opening.
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { checkFile, readRecord, restoreMatch, verifyReplay } from "@salient/game";
import { describe, expect, test } from "vitest";
import { JOURNAL_VERSION } from "../packages/cli/src/server/match/entries.ts";
import { startServer, temporaryFolder } from "../packages/cli/src/server/testing/test-server.ts";
import { RECORD_VERSION } from "../packages/game/src/records/envelope.ts";

const FIXTURES = join(import.meta.dirname, "fixtures");
const MATCH_ID = "0".repeat(24);

const upTo = (version) => Array.from({ length: version }, (_, earlier) => earlier + 1);
const filesIn = (folder) =>
  readdirSync(join(FIXTURES, folder)).map((name) => [name, join(FIXTURES, folder, name)]);

describe.each(upTo(RECORD_VERSION))("a record of version %i", (version) => {
  test.each(filesIn(`records-v${version}`))("%s plays as it was recorded", async (_, path) => {
    const { kind, mode, record } = await readRecord(readFileSync(path, "utf8"));
    const verdict = verifyReplay(mode, record);
    expect(verdict).toMatchObject({ ok: true, turns: record.turns.length });
    if (kind !== "save") return;
    const match = restoreMatch(mode, record);
    expect([match.hash(), match.pendingTurn().orders]).toEqual([verdict.hash, record.pending]);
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
