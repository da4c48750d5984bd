import { readScenario, type Scenario } from "@salient/game";
import { describeSeries, planSeries, summaryTables } from "@salient/runtime";
import type { Command } from "commander";
import { checkWritable, readSource, readSources, writeText } from "../disk.ts";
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
  readonly keepSeats?: boolean;
  readonly report?: string;
}

const DEFAULT_GAMES = 100;
const DEFAULT_LEVEL = "normal";

export function addSim(program: Command): void {
  const command = program
    .command("sim")
    .description("play bots against each other, swapping seats, and measure the balance")
    .argument("[scenario]", "a scenario to play, in place of the usual opening")
    .addOption(botsOption(DEFAULT_LEVEL))
    .option("--keep-seats", "leave each bot in the seat in which it is named")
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
        "salient sim mission.json --bots hard,easy --keep-seats",
        'salient sim --bots "./mine.mjs,cmd:python3 bot.py" --replays games',
      ),
    )
    .action(sim);
}

async function sim(path: string | undefined, given: SimOptions, command: Command): Promise<void> {
  const scenario =
    path === undefined
      ? undefined
      : await readScenario(await readSource(path), await readSources(given.mod), given.ruleset);
  const isSeatedByFile = scenario && command.getOptionValueSource("bots") === "default";
  const options = isSeatedByFile ? { ...given, ...seatsOf(scenario) } : given;
  const { factions, report, keepSeats: keepsSeats } = options;
  const { mode, title: game, plan, conditions } = await openLab(options, scenario);
  const title = scenario ? `${scenario.name} (${game})` : game;
  const opening = scenario && { setup: scenario.config.setup, script: scenario.orders };
  const series = planSeries(mode, { ...plan, ...opening, factions, keepsSeats });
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

/** A bot stands in for each person. Seats that the file gives out are kept. */
function seatsOf({ seats, world }: Scenario): Pick<SimOptions, "bots" | "keepSeats"> {
  if (!seats) return { bots: Array.from({ length: world.players }, () => DEFAULT_LEVEL) };
  return { bots: seats.map((seat) => (seat === "human" ? DEFAULT_LEVEL : seat)), keepSeats: true };
}
