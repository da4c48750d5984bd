// A bot in any language: each turn it reads one line of JSON, and writes one.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import {
  type BotTurn,
  currentTurn,
  type JsonObject,
  type ModeTypes,
  randomInt,
} from "@salient/ecs-core";
import { badInput } from "../output.ts";
import { BotProcess } from "./bot-process.ts";
import { badReply, type RunningBot, type Seating } from "./own-bot.ts";
import { AS_GROUP } from "./process-groups.ts";
import { sandbox } from "./sandbox.ts";

/** A program's first answer includes its start, and may take this many time limits. */
const START_FACTOR = 5;
const MAX_ANSWER_BYTES = 16 * 1024 * 1024;
const MAX_SEED = 0x7fff_ffff;
/** What shells exit with when they cannot run a command. */
const CANNOT_RUN = [126, 127, 9009];

export function startProgram(command: string, { match, player, timeLimitMs }: Seating): RunningBot {
  const child = spawn(command, { ...AS_GROUP, shell: true, stdio: ["pipe", "pipe", "inherit"] });
  const bot = new BotProcess(child);
  const turnOf = sandbox(match.mode, match.config, player);
  let isStarting = true;
  let bytes = 0;
  // A program that has exited cannot be written to, and its exit is the fault to report.
  child.stdin.on("error", () => {});
  child.stdout.on("data", ({ length }: Buffer) => {
    bytes += length;
    if (bytes <= MAX_ANSWER_BYTES) return;
    bot.receive({ kind: "bad-reply", reason: "It printed more than 16 MB." });
    child.stdout.destroy();
  });
  createInterface(child.stdout).on("line", (line) => line.trim() && bot.receive(line.trim()));

  return {
    async ask(memory) {
      const early = bot.take();
      if (typeof early === "string") return badReply(early, "when it had not been asked");
      if (early) return early;
      bytes = 0;
      const question = questionOf(turnOf(match.snapshot(), memory));
      child.stdin.write(`${JSON.stringify({ ...question, tables: match.config.tables })}\n`);
      const reply = await bot.next(timeLimitMs * (isStarting ? START_FACTOR : 1));
      if (isStarting && CANNOT_RUN.includes(child.exitCode ?? 0)) {
        throw badInput(
          `Cannot run the bot "${command}": its program was not found, or may not be run.`,
        );
      }
      isStarting = false;
      return reply;
    },
    survives: () => false,
    async finish() {
      child.stdin.end();
      await bot.next(timeLimitMs);
    },
    kill: bot.kill,
  };
}

function questionOf({ mode, world, player, random, memory }: BotTurn<ModeTypes>): JsonObject {
  return {
    mode: mode.id,
    turn: currentTurn(world),
    player,
    seed: randomInt(random, 0, MAX_SEED),
    memory,
    view: mode.describe(world, player),
  };
}
