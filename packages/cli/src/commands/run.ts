import { readScenario, runScenario } from "@salient/game";
import { NO_BOT } from "@salient/runtime";
import type { Command } from "commander";
import { forEachSource, readSources } from "../disk.ts";
import { commaList, KINDS_OF_BOT, timeLimitOption } from "../lab/options.ts";
import { examples, modOption, pluginOption, type RulesOptions, rulesetOption } from "../options.ts";
import { print } from "../output.ts";
import { summariseRun } from "../run-summary.ts";

interface RunOptions extends RulesOptions {
  readonly bots?: readonly string[];
  readonly timeLimit: number;
  readonly json?: boolean;
}

export function addRun(program: Command): void {
  program
    .command("run")
    .description("play scenario files, and print how each came out")
    .argument("<file...>", "scenario files")
    .addOption(rulesetOption())
    .addOption(modOption("apply a mod after the scenario's own; repeat it for several"))
    .addOption(pluginOption())
    .option(
      "--bots <A,B>",
      `for each player, "none" or ${KINDS_OF_BOT} (default: the scenario's seats)`,
      commaList,
    )
    .addOption(timeLimitOption())
    .option("--json", "print one line of JSON for each scenario")
    .addHelpText(
      "after",
      examples(
        "salient run ambush.json",
        "salient run mission.json --bots hard,easy",
        "salient run *.json --mod mods/balanced.json --json",
      ),
    )
    .action(run);
}

async function run(paths: readonly string[], options: RunOptions): Promise<void> {
  const mods = await readSources(options.mod);
  await forEachSource(paths, async (file) => {
    const scenario = await readScenario(file, mods, options.ruleset);
    const bots = options.bots ?? scenario.seats?.map((seat) => (seat === "human" ? NO_BOT : seat));
    const output = bots
      ? await (await import("../lab/run-with-bots.ts")).runWithBots(
          scenario,
          bots,
          options.timeLimit,
        )
      : runScenario(scenario);
    print(options.json ? JSON.stringify(output) : summariseRun(scenario, output));
  });
}
