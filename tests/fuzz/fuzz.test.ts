import { expect, test } from "vitest";
import { planTrials, runTrials } from "../trials/run-trials.ts";
import { READERS } from "./trial.ts";

test("the first rounds of `npm run fuzz` pass", { timeout: 600_000 }, async () => {
  const trials = planTrials(READERS, 5 * READERS.length);
  const { tallies, failures } = await runTrials(new URL("trial.ts", import.meta.url), trials);
  expect(failures).toEqual([]);
  // Each reader both refused inputs and took some.
  for (const reader of READERS) expect(Object.values(tallies[reader]), reader).not.toContain(0);
});
