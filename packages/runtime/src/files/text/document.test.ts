import { describe, expect, test } from "vitest";
import { FILE_LIMITS } from "../limits.ts";
import { file, problemsOf } from "../testing/files.ts";
import { readDocument } from "./document.ts";

const TEXT = '{\n  "name": "Ракета 火箭 🚀",\n  "hp": [1, 2]\n}\n';
const utf16 = (text) => Buffer.from(text, "utf16le");
const problemsIn = (content) => problemsOf(() => readDocument(file(content)));

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["a byte-order mark", Buffer.from(`\ufeff${TEXT}`)],
  ["a byte-order mark in pasted text", `\ufeff${TEXT}`],
  ["UTF-16", utf16(`\ufeff${TEXT}`)],
  ["UTF-16 with no mark", utf16(TEXT)],
  ["big-endian UTF-16", utf16(`\ufeff${TEXT}`).swap16()],
  ["big-endian UTF-16 with no mark", utf16(TEXT).swap16()],
  ["CRLF", TEXT.replaceAll("\n", "\r\n")],
  ["comments", `// one\n${TEXT.replace("[1,", "/* two */ [1,")}`],
  ["trailing commas", TEXT.replace("2]", "2,],")],
  ["a Markdown fence", `\n\`\`\`json\n${TEXT}\`\`\`\n`],
])("%s reads as the clean file", (_, content) => {
  expect(readDocument(file(content))).toMatchObject({ value: JSON.parse(TEXT), problems: [] });
});

test("a duplicate key is found with both its lines", () => {
  const { problems } = readDocument(file('{"units": [{\n"hp": 1,\n"hp": 2}]}'));
  expect(problems).toMatchObject([
    { line: 3, path: ["units", 0, "hp"], message: expect.stringContaining("line 2") },
  ]);
});

test("a quote and a colon inside text are not taken for a key", () => {
  expect(readDocument(file({ name: '": ":' }))).toMatchObject({
    value: { name: '": ":' },
    problems: [],
  });
});

describe("a file that cannot be read says why", () => {
  test.each([
    ["", /^test.json:1:1: The file is empty/],
    [" \n// nothing\n", /The file is empty/],
    ["[1]", /Found \[1\]\. It must hold one JSON object/],
    ['{"a": 1\n"b": 2}', /:2:1: Found "b"\. A comma is missing/],
    ["{\n'a': 1}", /:2:1: .*double quotes/],
    ['{"a": NaN\n}', /:1:7: Found "NaN"/],
    ['{"a": 1}}', /already ended/],
    [Buffer.from('{\n"name": "caf\xe9"}', "latin1"), /:2:13: .*Save the file as UTF-8/],
    [Buffer.from("PK\x03\x04\0\0"), /not text/],
    ["[".repeat(100_000), /nesting is too deep: the limit is 32/],
    [`${'{"a":'.repeat(33)}1${"}".repeat(33)}`, /nesting is too deep/],
    [new Uint8Array(FILE_LIMITS.bytes + 1), /too large: 65 MB, where the limit is 64 MB/],
    [`{"a": [${"0,".repeat(FILE_LIMITS.entries)}0]}`, /at most 1,048,576 entries/],
    [JSON.stringify({ ...Array(FILE_LIMITS.keys + 1).fill(0) }), /at most 10,000 keys/],
  ])("case %#", async (content, message) => {
    expect(await problemsIn(content)).toEqual([expect.stringMatching(message)]);
  });

  test("wherever it is cut off", async () => {
    const whole = '{"units": {"tank": {"hp": 2.5, "name": "Big", "flag": true}}, "at": [1, -2]}';
    for (let length = 1; length < whole.length; length++) {
      expect(await problemsIn(whole.slice(0, length))).toEqual([
        expect.stringContaining("cut off"),
      ]);
    }
  });
});
