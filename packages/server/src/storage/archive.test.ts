import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "../testing/test-server.ts";
import { Archive } from "./archive.ts";

const ID = "0".repeat(24);
const entry = (text) => ({ type: "command", text, padding: "-".repeat(20) });
const [FIRST, SECOND, THIRD, NEXT] = ["first", "second", "thïrd", "next"].map(entry);

/** A journal of two lines: the first entry, and then the second and the third. */
async function written() {
  const folder = temporaryFolder();
  const logged = [];
  const archive = await Archive.open(folder, (message) => logged.push(message));
  onTestFinished(() => archive.close());
  const journal = await archive.create(ID, [FIRST]);
  const firstLine = journal.bytes;
  journal.append(SECOND);
  journal.append(THIRD);
  await journal.close();
  async function reopen(...added) {
    const { entries, resume } = await archive.read(ID);
    const journal = await resume();
    for (const entry of added) journal.append(entry);
    await journal.close();
    return entries;
  }
  const [path, torn] = ["journal", "torn"].map((kind) => join(folder, `${ID}.${kind}`));
  return { archive, folder, path, torn, firstLine, content: readFileSync(path), reopen, logged };
}

test("gives back what was appended", async () => {
  const { reopen, torn, logged } = await written();
  expect(await reopen()).toEqual([FIRST, SECOND, THIRD]);
  expect([existsSync(torn), logged]).toEqual([false, []]);
});

test.each(["\r", "\r\n"])("reads and goes on with lines that end in %j", async (end) => {
  const { path, content, reopen } = await written();
  writeFileSync(path, content.toString().replaceAll("\n", end));
  expect(await reopen(NEXT)).toEqual([FIRST, SECOND, THIRD]);
  expect(await reopen()).toEqual([FIRST, SECOND, THIRD, NEXT]);
});

test("drops a last write that is torn at any byte, whole, and goes on after it", async () => {
  const { path, firstLine, content, reopen } = await written();
  for (let length = firstLine; length < content.length; length++) {
    writeFileSync(path, content.subarray(0, length));
    expect(await reopen(NEXT)).toEqual([FIRST]);
    expect(await reopen()).toEqual([FIRST, NEXT]);
  }
});

test("keeps and logs what it cuts off, and cuts nothing until it is resumed", async () => {
  const { archive, folder, path, torn, firstLine, content, reopen, logged } = await written();
  writeFileSync(path, content.fill(0, firstLine + 12, firstLine + 16));
  await archive.read(ID);
  expect(readFileSync(path)).toEqual(content);
  expect(await reopen()).toEqual([FIRST]);
  expect(readFileSync(torn).subarray(0, -1)).toEqual(content.subarray(firstLine));
  expect(logged).toEqual([expect.stringContaining(torn)]);
  await archive.delete(ID);
  expect(readdirSync(folder)).toEqual(["server.lock"]);
});

test("zeroes from any place before the last line to the end are damage", async () => {
  const { path, firstLine, content, reopen } = await written();
  for (let from = 0; from < firstLine; from++) {
    const zeroed = Buffer.from(content).fill(0, from);
    writeFileSync(path, zeroed);
    await expect(reopen()).rejects.toThrow(/Line 1 of the journal is damaged.* to 0 bytes/);
    expect(readFileSync(path)).toEqual(zeroed);
  }
});

test.each([
  ["a gap before the last line", 1, (text) => text.replace("first", "\0\0\0\0\0")],
  ["a lost line end", 1, (text) => text.replace("\n", "\0")],
  ["lines that run together", 1, (text) => text.replaceAll("\n", " ")],
  ["a whole last line that has changed", 2, (text) => text.replace("second", "fourth")],
  ["another encoding", 1, (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["somebody's note at the end", 3, (text) => `${text}a note`],
])("%s is damage", async (_, line, spoil) => {
  const { path, content, reopen } = await written();
  writeFileSync(path, spoil(content.toString()));
  await expect(reopen()).rejects.toThrow(`Line ${line} of the journal is damaged.`);
});

test("a folder is for one server at a time", async () => {
  const { archive, folder } = await written();
  await expect(Archive.open(folder, console.error)).rejects.toThrow("another server is using it");
  await archive.close();
  const next = await Archive.open(folder, console.error);
  expect(next.has(ID)).toBe(true);
  await next.close();
});
