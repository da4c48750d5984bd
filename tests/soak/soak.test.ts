import { MODE_IDS } from "@salient/game";
import { expect, test } from "vitest";
import { planTrials, runTrials } from "../trials/run-trials.ts";

test("the first matches of `npm run soak` pass", { timeout: 600_000 }, async () => {
  const trials = planTrials(MODE_IDS, 30);
  const { tallies, failures } = await runTrials(new URL("trial.ts", import.meta.url), trials);
  expect(failures).toEqual([]);
  // Each mode played to an end, took and refused random orders, and was restored.
  for (const id of MODE_IDS) expect(Object.values(tallies[id]), id).not.toContain(0);
});
