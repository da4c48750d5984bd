import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../testing/test-server.ts";
import { Journal } from "./journal.ts";

/** A journal of two lines: `["first"]`, and then `["second", "thïrd"]`. */
async function written() {
  const path = join(temporaryFolder(), "journal");
  const journal = await Journal.create(path);
  journal.append("first");
  await journal.synced();
  const firstLine = journal.bytes;
  journal.append("second");
  journal.append("thïrd");
  await journal.close();
  return { path, firstLine, content: readFileSync(path) };
}

async function reopen(path, ...added) {
  const { journal, entries } = await Journal.open(path);
  for (const entry of added) journal.append(entry);
  await journal.close();
  return entries;
}

test("gives back what was appended", async () => {
  expect(await reopen((await written()).path)).toEqual(["first", "second", "thïrd"]);
});

test("drops a last write that is torn at any byte, whole, and goes on after it", async () => {
  const { path, firstLine, content } = await written();
  for (let length = firstLine; length < content.length; length++) {
    writeFileSync(path, content.subarray(0, length));
    expect(await reopen(path, "next")).toEqual(["first"]);
    expect(await reopen(path)).toEqual(["first", "next"]);
  }
});

test("drops a last write whose middle never reached the disk", async () => {
  const { path, firstLine, content } = await written();
  writeFileSync(path, content.fill(0, firstLine + 12, firstLine + 16));
  expect(await reopen(path)).toEqual(["first"]);
});

test("refuses damage before the last line", async () => {
  const { path, content } = await written();
  writeFileSync(path, content.fill(0, 12, 14));
  await expect(reopen(path)).rejects.toThrow("Line 1 of the journal is damaged.");
});
