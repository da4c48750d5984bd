import { readFileSync } from "node:fs";
import { readScenario } from "@salient/runtime";
import { afterEach, expect, test } from "vitest";
import { library } from "../../../../../../../shell/src/mods/library.ts";
import "../../../../../index.ts";
import { openDraft } from "./draft.ts";

const MAP = `{
  // By hand
  "Map": ["....", "...."],
  "buildings": [{ "type": "HQ", "owner": "0", "at": [0, 0] }, { "type": "hq", "owner": 1, "at": [3, 1] }]
}`;

afterEach(() => {
  library.value = [];
});

test("a file is edited as forgivingly as it is read", () => {
  const draft = openDraft(MAP);
  expect(draft.value.buildings[0]).toEqual({ type: "hq", owner: 0, at: [0, 0] });
  expect(draft.with({ ...draft.value, map: [".f..", "...."] }).text).toBe(
    MAP.replace("....", ".f.."),
  );
  expect(draft.with({ ...draft.value })).toBe(draft);
});

test("a file with problems opens, and has no match until they are mended", () => {
  const { match, problems } = openDraft(MAP.replace("[3, 1]", "[9, 9]")).check();
  expect(match).toBeUndefined();
  expect(problems).toContainEqual(
    expect.objectContaining({ line: 4, path: ["buildings", 1, "at"] }),
  );
});

test("a scenario that leaves its map to the generator gets it drawn", () => {
  const { text, value } = openDraft('{\n  "size": [20, 12] // small\n}');
  expect([value.map[0].length, value.map.length, value.size]).toEqual([20, 12, undefined]);
  expect(text).toContain("// small");
});

test.each([
  ['{ "map": [', "old.json:1"],
  ['{ "mode": "hex" }', '"hex"'],
  ['{ "units": { "soldier": { "hp": 6 } } }', "looks like a mod"],
  ['{ "style": "moon" }', "moon"],
  ['{ "map": 5 }', "map:"],
])("%s is refused with its cause", (text, cause) => {
  expect(() => openDraft(text, "old.json")).toThrow(cause);
});

test.each(["desert", "balanced", "crown-and-fjord"])(
  "with %s written into it, a map has the same rules for anyone",
  async (name) => {
    const content = readFileSync(
      new URL(`../../../../../../../../mods/${name}.json`, import.meta.url),
      "utf8",
    );
    const { ruleset } = JSON.parse(content.replace(/^\s*\/\/.*/gm, ""));
    library.value = [{ name: `${name}.json`, mode: "territory", content, isOn: true }];
    const draft = openDraft(JSON.stringify({ ruleset, size: [20, 20] }));
    const { tables, mods } = draft.rules();
    expect(mods).toHaveLength(1);
    const shared = draft.withActiveMods();
    expect(shared.check().problems).toEqual([]);
    const { config } = await readScenario({ name: "shared.json", content: shared.text });
    expect(JSON.stringify(config.tables)).toBe(JSON.stringify(tables));
  },
);
