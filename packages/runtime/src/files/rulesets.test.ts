import { loadMode } from "@salient/game";
import { expect, test } from "vitest";
import { applyMods, applyUsableMods, buildRules } from "./mod.ts";
import { rulesOf } from "./rulesets.ts";
import { scenarioFrom } from "./scenario.ts";
import { file, problemsOf } from "./testing/files.ts";
import { readDocument } from "./text/document.ts";

const mode = {
  ...(await loadMode("territory")),
  rulesets: {
    classic: { name: "Classic", description: "", patch: {} },
    "heavy-metal": {
      name: "Heavy metal",
      description: "",
      patch: { units: { tank: { hp: 77, cost: 88, range: 3 } } },
    },
  },
};
const cheap = file({ units: { tank: { cost: 9 } } }, "cheap.json");
const heavy = file({ ruleset: "heavy-metal" }, "heavy.json");
const classic = file({ ruleset: "classic" }, "classic.json");
const scenario = (value, mods = [], ruleset = undefined) =>
  scenarioFrom(mode, readDocument(file(value)), mods, ruleset);

test("whatever names no rule set gets the first", () => {
  expect(buildRules(mode, [cheap])).toMatchObject({
    ruleset: "classic",
    tables: { units: { tank: { hp: 20, cost: 9 } } },
  });
  expect(scenario({ seed: 1 }).config.tables.units.tank.hp).toBe(20);
});

test.each([
  ["the caller", () => applyMods(mode, [cheap], "heavy-metal")],
  ["a later mod", () => applyMods(mode, [cheap, heavy])],
  ["its name", () => applyMods(mode, [cheap, file({ RuleSet: " Heavy Metal" })], "HEAVY METAL")],
  ["a scenario", () => scenario({ ruleset: "heavy-metal" }, [cheap]).config.tables],
  ["a scenario's mod", () => scenario({ mod: { ruleset: "heavy-metal" } }, [cheap]).config.tables],
  ["a scenario's caller", () => scenario({ seed: 1 }, [cheap], "heavy-metal").config.tables],
])("a rule set named by %s applies before all mods", (_, tables) => {
  expect(tables().units.tank).toMatchObject({ hp: 77, cost: 9 });
});

test("files that name different rule sets are refused together", async () => {
  expect(await problemsOf(() => applyMods(mode, [heavy, cheap, classic]))).toEqual([
    'classic.json:2:3: ruleset: This is for the rule set "classic", but heavy.json is for "heavy-metal". A match has only one.',
  ]);
  expect(await problemsOf(() => scenario({ ruleset: "classic" }, [heavy]))).toEqual([
    expect.stringMatching(/^heavy.json:2:3: ruleset: .* but test.json is for "classic"/),
  ]);
  expect(await problemsOf(() => applyMods(mode, [heavy], "classic"))).toEqual([
    expect.stringContaining('but the chosen one is "classic"'),
  ]);
});

test("a mod for another rule set is set aside, and the rest apply", () => {
  const { used, problems } = applyUsableMods(mode, [classic, cheap], "heavy-metal");
  expect(used).toEqual([cheap]);
  expect(problems).toMatchObject([{ file: "classic.json", path: ["ruleset"] }]);
});

test("a rule set that does not exist is refused with those that do", async () => {
  const message =
    'Found "clasic", but it must be "classic" or "heavy-metal". Did you mean "classic"?';
  expect(await problemsOf(() => applyMods(mode, [file({ ruleset: "clasic" })]))).toEqual([
    `test.json:2:3: ruleset: ${message}`,
  ]);
  expect(() => applyMods(mode, [], "clasic")).toThrow(message);
  const hex = await loadMode("hex");
  expect(() => applyMods(hex, [], "classic")).toThrow("Hex Battle has no rule sets");
});

test("a match's tables tell its rule set, and whether mods changed it", () => {
  const played = (mods, ruleset) => rulesOf(mode, applyMods(mode, mods, ruleset));
  expect(played([])).toEqual({ ruleset: "classic", isModded: false });
  expect(played([cheap])).toEqual({ ruleset: "classic", isModded: true });
  expect(played([heavy])).toEqual({ ruleset: "heavy-metal", isModded: false });
  expect(played([heavy, cheap])).toEqual({ ruleset: "heavy-metal", isModded: true });
});

test("a mod that was made on another rule set is told so", async () => {
  const territory = await loadMode("territory");
  const mod = file({ units: { tank: { class: "vehicle" } } });
  expect(await problemsOf(() => applyMods(territory, [mod]))).toEqual([
    expect.stringContaining('The mod is valid on the rule set "combined-arms".'),
  ]);
});
