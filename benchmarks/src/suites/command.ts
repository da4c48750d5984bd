import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { territoryMode } from "@salient/game";
import { baselineCombat } from "../contenders/baseline.ts";
import { type Figure, meansOf, ratio, type Suite } from "../figure.ts";
import { samplerOf, secondsOf } from "../measure.ts";
import { type Config, standingBattle } from "../scenes.ts";

/** From the bundle in `benchmarks/dist`. */
const COMMAND = join(import.meta.dirname, "../../packages/cli/dist/salient.js");
const TURNS = 10_000;
const RUNS = 5;

/** A run of no turns is taken off a long one, which leaves out start-up, reading and printing. */
export const commandSuite: Suite = {
  name: "whole turn through salient run, 16,000 intermixed, nobody walking",
  run(): Figure[] {
    const config = standingBattle({ side: 40, units: 16_000, layout: "intermixed" });
    const contender = baselineCombat(territoryMode.createWorld(config));
    const timeBaseline = samplerOf({ work: contender.fight, reset: contender.heal });
    const rounds = Array.from({ length: RUNS }, () => [
      timeBaseline(),
      (timeRun(config, TURNS) - timeRun(config, 0)) / TURNS,
    ]);
    const [baseline, engine] = meansOf(["baseline's combat alone", "salient run"], rounds);
    return [
      baseline,
      engine,
      ratio("engine against the baseline", baseline, engine, { atLeast: 40 }),
    ];
  },
};

function timeRun({ tables, setup, seed }: Config, turns: number): number {
  const folder = mkdtempSync(join(tmpdir(), "salient-bench-"));
  try {
    const file = join(folder, "battle.json");
    writeFileSync(file, JSON.stringify({ seed, turns, mod: tables, ...setup }));
    let output = "";
    const seconds = secondsOf(() => {
      const options = { encoding: "utf8", maxBuffer: Number.POSITIVE_INFINITY } as const;
      output = execFileSync(process.execPath, [COMMAND, "run", file, "--json"], options);
    });
    const { turn, units } = JSON.parse(output);
    if (turn !== turns || units.length !== setup.units?.length) {
      throw new Error(`The battle ended in turn ${turn} of ${turns}, with ${units.length} units.`);
    }
    return seconds;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
