#!/usr/bin/env node
import { InputError } from "@salient/ecs-core";
import { Command, CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { addCheck } from "./commands/check.ts";
import { addFights } from "./commands/fights.ts";
import { addNew } from "./commands/new.ts";
import { addPlay } from "./commands/play.ts";
import { addReplay } from "./commands/replay.ts";
import { addRun } from "./commands/run.ts";
import { addServe } from "./commands/serve.ts";
import { addSim } from "./commands/sim.ts";
import { BAD_INPUT, reportBadInput } from "./output.ts";

const COMMANDS = [addPlay, addServe, addRun, addCheck, addSim, addFights, addReplay, addNew];

const program = new Command("salient")
  .description("Play, mod and measure Salient's strategy games.")
  .version(manifest.version, "-v, --version")
  .addHelpText("after", "\nRun `salient COMMAND --help` for a command's options and examples.")
  .exitOverride();
for (const addCommand of COMMANDS) addCommand(program);

// A reader such as `head` may close the pipe once it has seen enough.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

// The status is set rather than exited with, so that a slow pipe still gets all the output.
program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  else if (error instanceof InputError) reportBadInput(error);
  else throw error;
});
