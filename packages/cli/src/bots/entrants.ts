// What `--bots` names: levels of the game, JavaScript files and programs.
import { basename } from "node:path";
import { botsOf, type Mode } from "@salient/ecs-core";
import { NO_BOT } from "@salient/runtime";
import { checkReadable } from "../disk.ts";
import { badInput } from "../output.ts";

export type BotSource = { readonly path: string } | { readonly command: string };

export interface Entrants {
  /** In the order given. */
  readonly names: readonly string[];
  /** The user's own bots, by name. */
  readonly sources: ReadonlyMap<string, BotSource>;
}

/** Four names fit in the name of a replay's file. */
const MAX_NAME_LENGTH = 50;
const PROGRAM = /^cmd:\s*(.*)$/is;
const FILE = /[\\/]|\.\w+$/;
const JAVASCRIPT = /\.[mc]?[jt]s$/i;
const LABELLED = /^([\w.-]+)=(.+)$/s;
const FILE_IN_COMMAND = /[^\s"'\\/]+\.[a-z]\w*(?=$|[\s"'])/gi;

export async function readEntrants(mode: Mode, given: readonly string[]): Promise<Entrants> {
  const levels = [...botsOf(mode).keys()];
  const sources = new Map<string, BotSource>();
  if (given.length === 0) return { names: levels, sources };
  const taken = new Map(["human", NO_BOT, ...levels].map((name) => [name, ""]));
  const names: string[] = [];
  for (const entry of given) {
    const level = [...levels, NO_BOT].find((known) => known.toLowerCase() === entry.toLowerCase());
    if (level) {
      names.push(level);
      continue;
    }
    const [, label, text = entry] = LABELLED.exec(entry) ?? [];
    const source = await readSource(text, levels);
    const isFree = (name: string): boolean => (taken.get(name) ?? text) === text;
    // Bots that would share a short name, such as v1/bot.py and v2/bot.py, go by their long ones.
    const short = shortName(source);
    const name = (label ?? (isFree(short) ? short : text)).slice(-MAX_NAME_LENGTH);
    if (!isFree(name))
      throw badInput(`The name "${name}" is taken. Give another, as in "mine=${text}".`);
    taken.set(name, text);
    sources.set(name, source);
    names.push(name);
  }
  return { names, sources };
}

async function readSource(text: string, levels: readonly string[]): Promise<BotSource> {
  const command = PROGRAM.exec(text)?.[1];
  if (command) return { command };
  if (!FILE.test(text)) {
    throw badInput(
      `There is no bot "${text}". The bots are ${levels.join(", ")}, a file such as ./mine.mjs, or a program such as "cmd:python3 bot.py".`,
    );
  }
  await checkReadable(text);
  if (!JAVASCRIPT.test(text)) {
    throw badInput(
      `The bot ${text} is not JavaScript. Give the command that runs it, after "cmd:".`,
    );
  }
  return { path: text };
}

function shortName(source: BotSource): string {
  if ("path" in source) return basename(source.path);
  return source.command.match(FILE_IN_COMMAND)?.at(-1) ?? source.command;
}
