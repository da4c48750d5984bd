import { expect, test } from "vitest";
import { planTrials, runTrials } from "./run-trials.ts";

const FAULTY = new URL("testing/faulty-trial.ts", import.meta.url);

test("a crash and a full heap are reported with their seeds, and the run goes on", async () => {
  const trials = planTrials(["sound", "crash", "greed"], 4, 30);
  expect(await runTrials(FAULTY, trials)).toEqual({
    tallies: { sound: { passed: 2, seeds: 30 + 33 } },
    failures: [
      { kind: "crash", seed: 31, cause: expect.stringContaining("Planted.") },
      { kind: "greed", seed: 32, cause: expect.stringContaining("memory limit") },
    ],
  });
});

test("a hang is stopped and reported", async () => {
  const { failures } = await runTrials(FAULTY, planTrials(["hang"], 1), { seconds: 1 });
  expect(failures).toEqual([{ kind: "hang", seed: 1, cause: "It was still running after 1 s." }]);
});
