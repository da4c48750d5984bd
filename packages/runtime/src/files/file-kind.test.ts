import { loadMode } from "@salient/game";
import { expect, test } from "vitest";
import { checkFile } from "./check-file.ts";
import { applyMods } from "./mod.ts";
import { readScenario } from "./scenario.ts";

const file = (value) => ({ name: "a.json", content: JSON.stringify(value) });

test("a mod and a scenario that are mistaken for each other say so first", async () => {
  const mode = await loadMode("territory");
  expect(() => applyMods(mode, [file({ seed: 3, units: [] })])).toThrow(
    /^a.json:1:1: This looks like a scenario, not a mod\..*Unknown key "seed"/s,
  );
  await expect(readScenario(file({ units: { tank: { hp: 3 } } }))).rejects.toThrow(
    /^a.json:1:1: This looks like a mod, not a scenario\./,
  );
});

test("a file that suits both kinds serves as either", async () => {
  const either = file({ mode: "hex", name: "Plain" });
  expect(await checkFile(either)).toMatchObject({ kind: "mod" });
  expect(await readScenario(either)).toMatchObject({ name: "Plain" });
});

test.each(["save", "replay"])("a %s is one problem, which says where it goes", async (kind) => {
  const record = file({ format: `salient-${kind}`, version: 1, mode: "hex", turns: [] });
  await expect(checkFile(record)).rejects.toMatchObject({
    problems: [{ message: expect.stringMatching(`^This is a ${kind}, .*Saved games`) }],
  });
});
