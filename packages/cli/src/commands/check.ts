import { formatPath } from "@salient/ecs-core";
import { checkFile } from "@salient/game";
import type { Command } from "commander";
import { forEachSource, readSources } from "../disk.ts";
import { examples, modOption, pluginOption, type RulesOptions, rulesetOption } from "../options.ts";
import { print } from "../output.ts";

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("list every problem in mods and scenarios; status 0 if there is none, else 2")
    .argument("<file...>", "mods and scenarios, each checked by itself")
    .addOption(rulesetOption())
    .addOption(modOption("a mod that the files rely on; repeat it for several"))
    .addOption(pluginOption())
    .addHelpText(
      "after",
      examples("salient check mods/*.json", "salient check ambush.json --mod rockets.json"),
    )
    .action(check);
}

async function check(paths: readonly string[], options: RulesOptions): Promise<void> {
  const mods = await readSources(options.mod);
  await forEachSource(paths, async (file) => {
    const { kind, mode, warnings } = await checkFile(file, mods, options.ruleset);
    print(`${file.name}: a valid ${mode.name} ${kind}.`);
    for (const { path, message } of warnings) print(`  warning: ${formatPath(path)}: ${message}`);
  });
}
