import fc from "fast-check";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { commentsIn } from "./layout.ts";
import { rewriteJson } from "./rewrite-json.ts";

function read(text) {
  const errors = [];
  const value = parse(text, errors, { allowTrailingComma: true });
  expect(errors, text).toEqual([]);
  return JSON.parse(JSON.stringify(value));
}

const change = (text, edit) => rewriteJson(text, read(text), edit(read(text)));

const FILE = `// The crossing
{
  "link": "http://example/* no comment */",
  "map": [
    "....", // north bank
    "~~~~",
    "...." // south bank
  ],
  "units": [
    // The scouts
    { "type": "soldier",   "at": [0, 0] },
    { "type": "tank", "at": [1, 0] }, // too strong?
    { "type": "sniper", "at": [2, 0] }
  ]
}
`;

test("only what changed is written", () => {
  const painted = change(FILE, (file) => ({ ...file, map: ["~~~~", "....", "...."] }));
  expect(painted).toBe(FILE.replace('"....", //', '"~~~~", //').replace('"~~~~",\n', '"....",\n'));
});

test("a comment goes where its entry goes", () => {
  expect(change(FILE, (file) => ({ ...file, units: file.units.toReversed() }))).toContain(`[
    { "type": "sniper", "at": [2, 0] },
    { "type": "tank", "at": [1, 0] }, // too strong?
    // The scouts
    { "type": "soldier",   "at": [0, 0] }
  ]`);
});

test("the comment of an entry that is removed stays, and a new entry gets a line", () => {
  const edit = (file) => ({ ...file, units: [file.units[0], file.units[2], { type: "gun" }] });
  expect(change(FILE, edit)).toContain(`[0, 0] },
    // too strong?
    { "type": "sniper", "at": [2, 0] },
    { "type": "gun" }
  ]`);
});

test("a key keeps its spelling, and one that was not read is left alone", () => {
  const text = '{ "Turn Limit": "5", "trigers": [] }';
  expect(rewriteJson(text, { turnLimit: 5 }, { turnLimit: 9 })).toBe(
    '{ "Turn Limit": 9, "trigers": [] }',
  );
});

test("a new key goes where the value has it", () => {
  expect(change('{ "a": 1, "c": 3 }', () => ({ a: 1, b: 2, c: 3 }))).toBe(
    '{ "a": 1, "b": 2, "c": 3 }',
  );
});

test("a list that outgrows its line gets a line for each item", () => {
  const rows = new Array(8).fill(".".repeat(8));
  const lines = change('{\n  "map": [".."]\n}', () => ({ map: rows })).split("\n");
  expect(lines.slice(2, -2).map((line) => line.replace(",", ""))).toEqual(
    rows.map((row) => `    "${row}"`),
  );
});

const key = fc.constantFrom("a", "b", "c", "d");
const { object } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(1, 2, null, "x", "//", "/*"),
    tie("list"),
    tie("object"),
  ),
  list: fc.array(tie("value"), { maxLength: 4 }),
  object: fc.dictionary(key, tie("value"), { noNullPrototype: true }),
}));
const gaps = fc.infiniteStream(
  fc.constantFrom("", "", " ", "\n", "\r\n  ", "/* #, */", " // #,\n", "/* #\n */"),
);

test("any change to any file gives the new value, with every comment once", () => {
  fc.assert(
    fc.property(object, object, gaps, (before, after, stream) => {
      let count = 0;
      const text = JSON.stringify(before)
        .match(/"[^"]*"|\w+|./g)
        .map((token) => stream.next().value.replace("#", `${count++}`) + token)
        .join("");
      const written = rewriteJson(text, before, after);
      expect(read(written)).toEqual(after);
      expect(commentsIn(written).sort()).toEqual(commentsIn(text).sort());
    }),
    { numRuns: 300 },
  );
});
