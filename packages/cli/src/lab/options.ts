// What the commands that play bots against each other have in common.
import { availableParallelism } from "node:os";
import type { Mode } from "@salient/ecs-core";
import {
  DEFAULT_SEED,
  describeFault,
  type FaultCount,
  MAX_GAMES,
  printable,
  rulesetIds,
  type Scenario,
  type SeriesPlan,
  type TextTable,
} from "@salient/runtime";
import { type Command, Option } from "commander";
import { readEntrants } from "../bots/entrants.ts";
import { addRulesOptions, loadRules, type RulesOptions, wholeNumber } from "../options.ts";
import { formatTable } from "../output.ts";
import type { PlayOptions } from "./play-series.ts";

export interface LabOptions extends RulesOptions {
  readonly bots?: readonly string[];
  readonly games: number;
  readonly seed: number;
  readonly threads?: number;
  readonly timeLimit: number;
  readonly replays?: string;
  readonly json?: boolean;
}

export interface Lab {
  readonly mode: Mode;
  /** The game, and its rule set unless that is the plain one. */
  readonly title: string;
  readonly plan: SeriesPlan<string>;
  readonly conditions: PlayOptions;
}

const MAX_THREADS = 256;
const MAX_SEED = Number.MAX_SAFE_INTEGER - 2 * MAX_GAMES;
const DEFAULT_TIME_LIMIT_MS = 1000;
const MAX_TIME_LIMIT_MS = 3_600_000;

export const KINDS_OF_BOT = 'a level such as easy, normal or hard, a file, or "cmd:PROGRAM"';

export function commaList(text: string): string[] {
  return text.split(",").map((item) => item.trim());
}

export function botsOption(level: string): Option {
  return new Option("--bots <A,B>", `a bot for each player: ${KINDS_OF_BOT}`)
    .argParser(commaList)
    .default([level, level], `${level},${level}`);
}

export function gamesOption(description: string, games: number): Option {
  return new Option("--games <n>", description).argParser(wholeNumber(1, MAX_GAMES)).default(games);
}

export function factionsOption(): Option {
  return new Option("--factions <A,B>", "a faction for each bot").argParser(commaList);
}

export function reportOption(): Option {
  return new Option("--report <file>", "also write a self-contained HTML page of charts");
}

export function replaysOption(): Option {
  return new Option("--replays <folder>", "keep each game's replay there");
}

export function timeLimitOption(): Option {
  return new Option("--time-limit <ms>", "for each turn of your own bots")
    .argParser(wholeNumber(1, MAX_TIME_LIMIT_MS))
    .default(DEFAULT_TIME_LIMIT_MS);
}

export function addLabOptions(command: Command): Command {
  const seed = wholeNumber(-MAX_SEED, MAX_SEED);
  return addRulesOptions(command)
    .option("--seed <n>", "the first match's seed; the rest follow on", seed, DEFAULT_SEED)
    .addOption(timeLimitOption())
    .option("--threads <n>", "worker threads (default: one a core)", wholeNumber(1, MAX_THREADS))
    .option("--json", "print one line of JSON");
}

/** With no bots named, every level of the game is entered. */
export async function openLab(options: LabOptions, scenario?: Scenario): Promise<Lab> {
  const { games, seed, timeLimit, replays, threads = availableParallelism() } = options;
  const {
    mode,
    tables,
    ruleset = "",
  } = scenario ? { ...scenario, ...scenario.config } : await loadRules(options);
  const isPlain = ruleset === (rulesetIds(mode).at(0) ?? "");
  const { names, sources } = await readEntrants(mode, options.bots ?? []);
  return {
    mode,
    title: isPlain ? mode.name : `${mode.name}, ${mode.rulesets?.[ruleset].name}`,
    plan: { tables, bots: names, games, firstSeed: seed },
    conditions: { sources, timeLimit, replays, threads },
  };
}

export function formatFindings(
  heading: string,
  tables: readonly TextTable[],
  faults: readonly FaultCount[] = [],
): string {
  const lost = faults.map((fault) => `  ${printable(describeFault(fault))}`);
  return [
    printable(heading),
    ...tables.map(formatTable),
    ...(lost.length > 0 ? [["Lost orders", ...lost].join("\n")] : []),
  ].join("\n\n");
}
