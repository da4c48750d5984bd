import type { JsonObject, Mode } from "@salient/ecs-core";
import { loadMode, MODE_IDS, modeOfFile } from "@salient/game";
import { buildRules, defaultModeId, knownModeIds, type SourceFile } from "@salient/runtime";
import { type Command, InvalidArgumentError, Option } from "commander";
import { readSources } from "./disk.ts";
import { badInput } from "./output.ts";
import { plugins } from "./plugins.ts";

/** A parser for an option that takes a whole number. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\s*-?\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

function repeatable(flags: string, description: string): Option {
  return new Option(flags, description).argParser((value, earlier: string[] = []) => [
    ...earlier,
    value,
  ]);
}

export function modOption(
  description: string = "apply a mod; repeat it to apply several in order",
): Option {
  return repeatable("--mod <file>", description);
}

export function rulesetOption(): Option {
  return new Option("--ruleset <id>", "the rule set under any mods, such as combined-arms");
}

/** The program loads these before it runs the command. */
export function pluginOption(): Option {
  return repeatable("--plugin <file>", "load a game of your own from this JavaScript module");
}

export function appOption(): Option {
  return new Option("--app <folder>", "serve your own built app in place of Salient's");
}

export interface RulesOptions {
  readonly mode?: string;
  readonly ruleset?: string;
  readonly mod?: readonly string[];
}

/** The options that `loadRules` reads. */
export function addRulesOptions(command: Command): Command {
  const modes = `${MODE_IDS.join(", ")} or a plug-in's`;
  const implied = `the plug-in's, the first mod's, or ${defaultModeId()}`;
  return command
    .option("--mode <mode>", `the game: ${modes} (default: ${implied})`)
    .addOption(rulesetOption())
    .addOption(modOption())
    .addOption(pluginOption());
}

/** The game and the tables that the options ask for. */
export async function loadRules(
  options: RulesOptions,
): Promise<{ mode: Mode; tables: JsonObject; ruleset?: string }> {
  const mods = await readSources(options.mod);
  const mode = await chooseMode(mods, options.mode);
  return { mode, ...buildRules(mode, mods, options.ruleset) };
}

export function chooseMode(
  [mod]: readonly SourceFile[],
  id: string | undefined = plugins().at(0)?.id,
): Promise<Mode> {
  if (id === undefined) return mod ? modeOfFile(mod) : loadMode(defaultModeId());
  const ids = knownModeIds();
  if (ids.includes(id)) return loadMode(id);
  throw badInput(`There is no mode "${id}". Allowed choices are ${ids.join(", ")}.`);
}

export function examples(...lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}
