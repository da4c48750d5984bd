import type { JsonObject, Mode } from "@salient/ecs-core";
import { applyMods, loadMode, MODE_IDS, modeOfFile } from "@salient/game";
import { defaultModeId } from "@salient/runtime";
import { InvalidArgumentError, Option } from "commander";
import { readSources } from "./disk.ts";

/** A parser for an option that takes a whole number. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\s*-?\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export function modOption(
  description: string = "apply a mod; repeat it to apply several in order",
): Option {
  return new Option("--mod <file>", description).argParser((path, earlier: string[] = []) => [
    ...earlier,
    path,
  ]);
}

export function modeOption(): Option {
  const description = `the game; by default the first mod's, or ${defaultModeId()}`;
  return new Option("--mode <mode>", description).choices(MODE_IDS);
}

export interface RulesOptions {
  readonly mode?: string;
  readonly mod?: readonly string[];
}

/** The game and the tables that `--mode` and `--mod` ask for. */
export async function loadRules(
  options: RulesOptions,
): Promise<{ mode: Mode; tables: JsonObject }> {
  const mods = await readSources(options.mod);
  const isImplied = options.mode === undefined && mods.length > 0;
  const mode = await (isImplied ? modeOfFile(mods[0]) : loadMode(options.mode ?? defaultModeId()));
  return { mode, tables: applyMods(mode, mods) };
}

export function examples(...lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}
