import { availableParallelism } from "node:os";
import { BOT_LEVELS, type BotLevel } from "@salient/ecs-core";
import { planSeries, type SeriesSummary, summariseSeries } from "@salient/game";
import {
  DEFAULT_SEED,
  describeSeries,
  fightEqualGold,
  MAX_GAMES,
  summaryTables,
} from "@salient/runtime";
import { type Command, InvalidArgumentError, Option } from "commander";
import { checkWritable, writeText } from "../disk.ts";
import {
  examples,
  loadRules,
  modeOption,
  modOption,
  type RulesOptions,
  wholeNumber,
} from "../options.ts";
import { formatTable, print } from "../output.ts";

interface SimOptions extends RulesOptions {
  readonly bots: readonly BotLevel[];
  readonly games: number;
  readonly seed: number;
  readonly threads?: number;
  readonly report?: string;
  readonly json?: boolean;
}

const DEFAULT_GAMES = 100;
const MAX_THREADS = 256;
const MAX_SEED = Number.MAX_SAFE_INTEGER - 2 * MAX_GAMES;

export function addSim(program: Command): void {
  const bots = new Option("--bots <A,B>", `a bot for each player: ${BOT_LEVELS.join(", ")}`)
    .argParser(parseBots)
    .default(["normal", "normal"], "normal,normal");
  program
    .command("sim")
    .description("play bots against each other, swapping seats, and measure the balance")
    .addOption(modeOption())
    .addOption(bots)
    .option("--games <n>", "how many matches", wholeNumber(1, MAX_GAMES), DEFAULT_GAMES)
    .option(
      "--seed <n>",
      "the first match's seed; the rest follow on",
      wholeNumber(-MAX_SEED, MAX_SEED),
      DEFAULT_SEED,
    )
    .addOption(modOption())
    .option("--threads <n>", "worker threads (default: one a core)", wholeNumber(1, MAX_THREADS))
    .option("--report <file>", "also write a self-contained HTML page of charts")
    .option("--json", "print one line of JSON")
    .addHelpText(
      "after",
      examples(
        "salient sim --bots hard,normal --games 200",
        "salient sim --mod mods/balanced.json --report balance.html",
        "salient sim --bots hard,easy,easy,easy --games 100 --seed 101 --json",
      ),
    )
    .action(sim);
}

function parseBots(text: string): BotLevel[] {
  return text.split(",").map((name) => {
    const level = BOT_LEVELS.find((known) => known === name.trim().toLowerCase());
    if (level) return level;
    throw new InvalidArgumentError(
      `There is no bot "${name}". The bots are ${BOT_LEVELS.join(", ")}.`,
    );
  });
}

async function sim(options: SimOptions): Promise<void> {
  const { bots, games, seed, report, threads = availableParallelism() } = options;
  const { mode, tables } = await loadRules(options);
  const series = planSeries(mode, { tables, bots, games, firstSeed: seed });
  if (report) await checkWritable(report);
  const { playSeries } = await import("../lab/play-series.ts");
  const summary = summariseSeries(series, await playSeries(series, threads));
  print(options.json ? JSON.stringify(summary) : formatSummary(mode.name, summary));
  if (!report) return;
  const { renderReport } = await import("../lab/report.ts");
  const fights = mode.arena && fightEqualGold(mode, tables);
  await writeText(
    report,
    renderReport({ game: mode.name, mods: options.mod ?? [], summary, fights }),
  );
  console.error(`Wrote ${report}.`);
}

function formatSummary(game: string, summary: SeriesSummary): string {
  return [`${game}: ${describeSeries(summary)}.`, ...summaryTables(summary).map(formatTable)].join(
    "\n\n",
  );
}
