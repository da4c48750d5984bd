import { describeSeries, planSeries, summaryTables } from "@salient/runtime";
import type { Command } from "commander";
import { checkWritable, writeText } from "../disk.ts";
import { fightWithProgress } from "../lab/fights.ts";
import {
  addLabOptions,
  botsOption,
  factionsOption,
  formatFindings,
  gamesOption,
  type LabOptions,
  openLab,
  replaysOption,
  reportOption,
} from "../lab/options.ts";
import { examples } from "../options.ts";
import { print } from "../output.ts";

interface SimOptions extends LabOptions {
  readonly factions?: readonly string[];
  readonly report?: string;
}

const DEFAULT_GAMES = 100;

export function addSim(program: Command): void {
  const command = program
    .command("sim")
    .description("play bots against each other, swapping seats, and measure the balance")
    .addOption(botsOption("normal"))
    .addOption(factionsOption())
    .addOption(gamesOption("how many matches", DEFAULT_GAMES));
  addLabOptions(command)
    .addOption(replaysOption())
    .addOption(reportOption())
    .addHelpText(
      "after",
      examples(
        "salient sim --bots hard,normal --games 200",
        "salient sim --mod mods/balanced.json --report balance.html",
        "salient sim --bots hard,easy,easy,easy --games 100 --seed 101 --json",
        'salient sim --bots "./mine.mjs,cmd:python3 bot.py" --replays games',
      ),
    )
    .action(sim);
}

async function sim(options: SimOptions): Promise<void> {
  const { factions, report } = options;
  const { mode, title, plan, conditions } = await openLab(options);
  const series = planSeries(mode, { ...plan, factions });
  if (report) checkWritable(report);
  const { playSeries } = await import("../lab/play-series.ts");
  const [summary] = await playSeries([series], conditions);
  const heading = `${title}: ${describeSeries(summary)}.`;
  print(
    options.json
      ? JSON.stringify(summary)
      : formatFindings(heading, summaryTables(summary), summary.faults),
  );
  if (!report) return;
  const { renderReport } = await import("../lab/report.ts");
  const fights = mode.arena && fightWithProgress(mode, plan.tables);
  writeText(report, renderReport({ game: title, mods: options.mod ?? [], summary, fights }));
  console.error(`Wrote ${report}.`);
}
