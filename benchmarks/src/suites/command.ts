import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { territoryMode } from "@salient/game";
import type { Suite } from "../bench.ts";
import { baselineCombat } from "../contenders/baseline.ts";
import { type Figure, inSeconds, ratio } from "../figure.ts";
import { race, secondsOf } from "../measure.ts";
import { type Config, standingBattle } from "../scenes.ts";

const TURNS = 10_000;

/** A run of no turns is taken off a long one, which leaves out start-up, reading and printing. */
export const commandSuite: Suite = {
  name: "whole turn through salient run, 16,000 intermixed, nobody walking",
  waits: true,
  run({ tables, isClassic, command }): Figure[] {
    const config = standingBattle(tables, { side: 40, units: 16_000, layout: "intermixed" });
    // Noise only ever adds time, and would swamp a difference, so the quicker of two tries counts.
    const [long, empty] = [TURNS, 0].map((turns) =>
      Math.min(timeRun(command, config, turns), timeRun(command, config, turns)),
    );
    if (long <= empty) throw new Error("The machine is too busy to tell the turns from start-up.");
    const seconds = (long - empty) / TURNS;
    const engine = inSeconds("salient run", seconds);
    if (!isClassic) return [engine];
    const { fight, heal } = baselineCombat(territoryMode.createWorld(config));
    const [baseline] = race([{ label: "baseline's combat alone", work: fight, reset: heal }]);
    return [
      baseline,
      engine,
      ratio("engine against the baseline", baseline, engine, { atLeast: 40 }),
    ];
  },
};

function timeRun(command: string, { tables, setup, seed }: Config, turns: number): number {
  const folder = mkdtempSync(join(tmpdir(), "salient-bench-"));
  try {
    const file = join(folder, "battle.json");
    writeFileSync(file, JSON.stringify({ seed, turns, mod: tables, ...setup }));
    let output = "";
    const seconds = secondsOf(() => {
      const options = { encoding: "utf8", maxBuffer: Number.POSITIVE_INFINITY } as const;
      output = execFileSync(process.execPath, [command, "run", file, "--json"], options);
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
