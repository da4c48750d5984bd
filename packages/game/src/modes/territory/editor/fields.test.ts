import { branchesOf } from "@salient/runtime/kit";
import { expect, test } from "vitest";
import { CHAPTERS } from "../river-war/chapters.ts";
import { choicesFor, firstValue, formOf, inFull, kindOf, memberOf, slotAt } from "./fields.ts";
import { withValue } from "./map-file.ts";
import { followRename, renameArea } from "./names.ts";
import { made, read, tables } from "./testing/maps.ts";

const file = JSON.parse(`{
  "areas": { "hill": { "at": [3, 3] } },
  "objectives": [{ "id": "hold", "text": "hill", "done": { "holds": { "player": 0, "area": "hill" } } }],
  "triggers": [{ "id": "alarm", "when": { "turn": 1 }, "then": [{ "say": "Go" }] }, { "when": { "done": "hold" }, "then": [{ "say": "Go" }] }]
}`);
Object.assign(file, made());
file.units[0].name = "captain";
const around = { file, tables };
const [WHEN, ACTION] = [
  ["triggers", 1, "when"],
  ["triggers", 1, "then", 0],
];
const kindsAt = (path) =>
  Object.keys(formOf(slotAt(path, file)).properties).map((key) => [key, path]);

test.each([...kindsAt(WHEN), ...kindsAt(ACTION)])("a new %s is sound as it comes", (key, path) => {
  const value = firstValue(slotAt([...path, key], file), around);
  expect(read(withValue(file, path, { [key]: value })).world.players).toBe(2);
});

test("so is each order", () => {
  const slot = slotAt([...ACTION, "order"], file);
  const orders = branchesOf(slot.shape).map((form) => firstValue(slot, around, form));
  expect(orders.find(({ order }) => order === "build").type).toBe("hq");
  const actions = orders.map((order) => ({ order }));
  expect(
    read(withValue(file, ACTION.slice(0, -1), actions)).config.setup.triggers[1].then,
  ).toHaveLength(11);
});

test("a field offers what its place calls for", () => {
  const offered = (...path) => choicesFor(slotAt(path, file), around).map(({ value }) => value);
  expect(offered(...ACTION, "spawn", "type")).toEqual(Object.keys(tables.units));
  expect(offered(...ACTION, "terrain", "type")).toContain("ford");
  expect(offered(...WHEN, "lost")).toEqual(["captain"]);
  expect(offered(...WHEN, "after", "trigger")).toEqual(["alarm"]);
});

const FITS = {
  tile: Array.isArray,
  player: (value) => value === null || typeof value === "number",
  number: (value) => typeof value === "number" || value === true,
  flag: (value) => typeof value === "boolean",
};

test.each(CHAPTERS)("every value of $id has a field of its kind", ({ file: mission }) => {
  const visit = (slot, value) => {
    const kind = kindOf(slot);
    if (kind === "list")
      for (const [index, item] of value.entries()) visit(memberOf(slot, value, index), item);
    else if (formOf(slot, value).properties) {
      const full = inFull(slot, value);
      for (const [key, member] of Object.entries(full)) visit(memberOf(slot, full, key), member);
    } else expect(FITS[kind]?.(value) ?? typeof value === "string", `${slot.path}`).toBe(true);
  };
  for (const key of ["objectives", "triggers", "bots", "units", "buildings"])
    visit(slotAt([key], mission), mission[key] ?? []);
});

test("what spoke of a name follows it, and text that reads the same does not", () => {
  const [objective] = renameArea(file, "hill", "ridge").objectives;
  expect(objective).toMatchObject({ text: "hill", done: { holds: { area: "ridge" } } });
  const renamed = followRename(
    withValue(file, ["objectives", 0, "id"], "keep"),
    "objective",
    "hold",
    "keep",
  );
  expect(renamed.triggers[1].when).toEqual({ done: "keep" });
});

test("nothing follows while another piece still has the old name", () => {
  const lost = withValue(file, WHEN, { lost: "captain" });
  const renamed = withValue(lost, ["units", 1, "name"], "major");
  expect(followRename(renamed, "piece", "captain", "major")).toEqual(renamed);
});
