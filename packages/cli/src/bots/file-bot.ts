// A bot in a JavaScript file. It runs in a process of its own, where even an endless loop can be
// stopped, and where its module starts afresh for each game.
import { fork } from "node:child_process";
import { badInput } from "../output.ts";
import { plugins } from "../plugins.ts";
import type { Opening, Question } from "./bot-host.ts";
import { BotProcess, type Reply } from "./bot-process.ts";
import type { RunningBot, Seating } from "./own-bot.ts";
import { AS_GROUP } from "./process-groups.ts";

/** The build puts the host beside the command. */
const HOST = new URL("bot-host.js", import.meta.url);
/** Loading the rules and the bot does not count against its time limit. */
const LOADING_MS = 30_000;

export function startFile(path: string, { match, player, timeLimitMs }: Seating): RunningBot {
  // What it prints goes to standard error, and leaves the command's own output clean.
  const child = fork(HOST, {
    ...AS_GROUP,
    serialization: "advanced",
    stdio: ["ignore", 2, 2, "ipc"],
  });
  const bot = new BotProcess(child);
  let lastMessage: Reply | undefined;
  child.on("message", (reply: Reply) => {
    lastMessage = reply;
    bot.receive(reply);
  });
  const send = (message: Opening | Question, limitMs: number): Promise<Reply> => {
    // A host that has exited cannot be written to, and its exit is the fault to report.
    child.send(message, () => {});
    return bot.next(limitMs);
  };
  const { mode, config } = match;
  const loading = send({ path, plugins: plugins(), mode: mode.id, config, player }, LOADING_MS);

  return {
    async ask(memory) {
      const loaded = await loading;
      if (typeof loaded !== "string")
        throw badInput(`Cannot load the bot ${path}. ${loaded.reason}`);
      return send({ snapshot: match.snapshot(), memory }, timeLimitMs);
    },
    survives: (reply) => reply === lastMessage,
    finish: async () => {},
    kill: bot.kill,
  };
}
