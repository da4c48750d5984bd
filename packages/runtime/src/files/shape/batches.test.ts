import { expect, test } from "vitest";
import * as z from "zod";
import { validate } from "./validate.ts";

const MANY = 150_000;

/** A schema of lists within a list, and a count of the entries that it has looked at. */
function counting(entry) {
  const seen = { entries: 0 };
  const counted = z.preprocess((value) => {
    seen.entries++;
    return value;
  }, entry);
  return { seen, schema: z.object({ turns: z.array(z.array(counted)) }) };
}

const piece = z.object({ owner: z.int().min(0), kind: z.enum(["hq"]) });

test.each([
  ["of the wrong type", 7],
  ["with keys missing", {}],
  ["out of range", { owner: -1, kind: "hq" }],
  ["of no known kind", { owner: 0, kind: "moat" }],
])("the validator is spared a flood of entries %s", (_, bad) => {
  for (const turns of [[Array(MANY).fill(bad)], Array(MANY / 3).fill([bad, bad, bad])]) {
    const { schema, seen } = counting(piece);
    const { problems } = validate(schema, { turns });
    expect(problems[0].path.slice(0, 3)).toEqual(["turns", 0, 0]);
    expect(seen.entries).toBeLessThan(MANY / 10);
  }
});

test("a long list is whole if it is good, and its one late fault is found", () => {
  const good = Array(MANY).fill({ owner: 0, kind: "hq" });
  expect(validate(z.array(piece), good).value).toHaveLength(MANY);
  expect(validate(z.array(piece), [...good, 7]).problems).toMatchObject([{ path: [MANY] }]);
});

test("nothing is lost where an entry is only sound in its place", () => {
  const schema = z.tuple([z.array(z.string()), z.array(z.number())]);
  expect(validate(schema, [[], Array(MANY).fill(7)]).value[1]).toHaveLength(MANY);
});

test("what follows a flood is still there to be judged", () => {
  const schema = z.object({ seed: z.int(), seats: z.array(piece), turns: z.array(piece) });
  const input = { turns: Array(MANY).fill(7), seats: [{ owner: 0, kind: "hq" }], seed: 1 };
  expect(validate(schema, input).problems[0].path).toEqual(["turns", 0]);
});
