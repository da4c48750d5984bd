#!/usr/bin/env node
import { InputError } from "@salient/ecs-core";
import { Command, CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { addBench } from "./commands/bench.ts";
import { addCheck } from "./commands/check.ts";
import { addExport } from "./commands/export.ts";
import { addFights } from "./commands/fights.ts";
import { addNew } from "./commands/new.ts";
import { addPlay } from "./commands/play.ts";
import { addPrice } from "./commands/price.ts";
import { addReplay } from "./commands/replay.ts";
import { addRun } from "./commands/run.ts";
import { addServe } from "./commands/serve.ts";
import { addSim } from "./commands/sim.ts";
import { addSweep } from "./commands/sweep.ts";
import { addTournament } from "./commands/tournament.ts";
import { BAD_INPUT, badInput, exitOnOutputError, reportBadInput } from "./output.ts";
import { loadPlugins } from "./plugins.ts";
import { expandWildcards } from "./wildcards.ts";

const OLDEST_NODE = 20;
const COMMANDS = [
  addPlay,
  addServe,
  addRun,
  addCheck,
  addSim,
  addTournament,
  addSweep,
  addPrice,
  addFights,
  addExport,
  addReplay,
  addBench,
  addNew,
];

const program = new Command("salient")
  .description("Play, mod and measure Salient's strategy games.")
  .version(manifest.version, "-v, --version")
  .addHelpText("after", "\nRun `salient COMMAND --help` for a command's options and examples.")
  .hook("preAction", (_, command) => prepare(command))
  .exitOverride();
for (const addCommand of COMMANDS) addCommand(program);

process.stdout.on("error", exitOnOutputError);
// There is nowhere left to say that standard error has failed, and the status still tells the outcome.
process.stderr.on("error", () => {});

// The status is set rather than exited with, so that a slow pipe still gets all the output.
program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  else if (error instanceof InputError) reportBadInput(error);
  else throw error;
});

async function prepare(command: Command): Promise<void> {
  const { node } = process.versions;
  if (Number.parseInt(node, 10) < OLDEST_NODE) {
    throw badInput(`The salient command needs Node ${OLDEST_NODE} or later. This is ${node}.`);
  }
  await loadPlugins(expandWildcards(command.opts().plugin ?? []));
}
