import { readScenario, runScenario } from "@salient/game";
import type { Command } from "commander";
import { forEachSource, readSources } from "../disk.ts";
import { examples, modOption, pluginOption, type RulesOptions, rulesetOption } from "../options.ts";
import { print } from "../output.ts";
import { summariseRun } from "../run-summary.ts";

interface RunOptions extends RulesOptions {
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
    .option("--json", "print one line of JSON for each scenario")
    .addHelpText(
      "after",
      examples("salient run ambush.json", "salient run *.json --mod mods/balanced.json --json"),
    )
    .action(run);
}

async function run(paths: readonly string[], options: RunOptions): Promise<void> {
  const mods = await readSources(options.mod);
  await forEachSource(paths, async (file) => {
    const scenario = await readScenario(file, mods, options.ruleset);
    const output = runScenario(scenario);
    print(options.json ? JSON.stringify(output) : summariseRun(scenario, output));
  });
}
