import { describeSweep, type Setting, stepsBetween, sweep } from "@salient/runtime";
import { type Command, InvalidArgumentError } from "commander";
import {
  addLabOptions,
  botsOption,
  factionsOption,
  gamesOption,
  reportOption,
} from "../lab/options.ts";
import { type PointsOptions, showPoints } from "../lab/points.ts";
import { examples } from "../options.ts";

interface SweepOptions extends PointsOptions {
  readonly set: Setting;
  readonly factions?: readonly string[];
}

const DEFAULT_GAMES = 40;
const MAX_VALUES = 100;

export function addSweep(program: Command): void {
  const command = program
    .command("sweep")
    .description("play a side with a changed figure against one without, at each of several values")
    .requiredOption("--set <key=values>", "the figure, and FROM:TO:STEP or a list", parseSetting)
    .addOption(botsOption("normal"))
    .addOption(factionsOption())
    .addOption(gamesOption("how many matches at each value", DEFAULT_GAMES));
  addLabOptions(command)
    .addOption(reportOption())
    .addHelpText(
      "after",
      examples(
        "salient sweep --set units.tank.cost=30:80:10",
        "salient sweep --mod medieval.json --factions north,south --set units.knight.hp=8,10,14",
      ),
    )
    .action(run);
}

function parseSetting(text: string): Setting {
  const [, key, written = ""] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  const isRange = written.includes(":");
  const numbers = written
    .split(isRange ? ":" : ",")
    .map((part) => (part.trim() ? Number(part) : Number.NaN));
  if (!numbers.every(Number.isFinite) || (isRange && numbers.length > 3)) {
    throw new InvalidArgumentError(
      "It must be like units.tank.cost=30:80:10, or units.tank.cost=30,45,80.",
    );
  }
  const path = key.split(".").map((step) => step.trim());
  if (!isRange) return { path, values: numbers };
  const [from, to, step = 1] = numbers;
  if (!(step > 0 && from <= to && (to - from) / step < MAX_VALUES)) {
    throw new InvalidArgumentError(`It must go upwards, through ${MAX_VALUES} values at most.`);
  }
  return { path, values: stepsBetween(from, to, step) };
}

function run(options: SweepOptions): Promise<void> {
  return showPoints(options, async ({ mode, plan }, play) => {
    const found = await sweep(mode, { ...plan, factions: options.factions }, options.set, play);
    return { found, name: found.path, played: describeSweep(found) };
  });
}
