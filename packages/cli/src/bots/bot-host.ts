// The process in which a bot file runs. It gets an opening and then questions, and replies to each.
import { on } from "node:events";
import {
  type Bot,
  createRandom,
  type Json,
  type MatchConfig,
  type ModeTypes,
  randomFraction,
  type Snapshot,
} from "@salient/ecs-core";
import { loadMode, messageOf } from "@salient/runtime";
import { importDefault } from "../import-default.ts";
import { loadPlugins, type Plugin } from "../plugins.ts";
import type { Reply } from "./bot-process.ts";
import { sandbox } from "./sandbox.ts";

export interface Opening {
  readonly path: string;
  readonly plugins: readonly Plugin[];
  readonly mode: string;
  readonly config: MatchConfig;
  readonly player: number;
}

export interface Question {
  readonly snapshot: Snapshot;
  readonly memory: Json;
}

type Player = (question: Question) => Promise<string>;

async function load({ path, plugins, mode, config, player }: Opening): Promise<Player> {
  await loadPlugins(plugins.map((plugin) => plugin.path));
  const turnOf = sandbox(await loadMode(mode), config, player);
  seedMathRandom(config.seed, player);
  const bot = (await importDefault(path)) as Partial<Bot<ModeTypes>> | undefined;
  if (typeof bot?.decide !== "function") {
    throw new Error("Its default export must be a bot: an object with a decide function.");
  }
  return async ({ snapshot, memory }) => {
    seedMathRandom(config.seed, player, snapshot.turnsPlayed);
    const turn = { ...turnOf(snapshot, memory), tables: config.tables };
    return String(JSON.stringify(await bot.decide?.(turn)));
  };
}

/** So that games repeat, even with a bot that passes over the `random` that it is given. */
function seedMathRandom(...seeds: readonly number[]): void {
  const random = createRandom(...seeds);
  Math.random = () => randomFraction(random);
}

/** With the place in the user's own code where it arose. */
function describeError(error: unknown): string {
  const frames = error instanceof Error ? (error.stack ?? "").matchAll(/file:\/\/.*?:\d+/g) : [];
  const here = new URL(".", import.meta.url).href;
  const place = [...frames].find(([frame]) => !frame.startsWith(here))?.[0].replace(/.*\//, "");
  return place ? `${messageOf(error)} (${place})` : messageOf(error);
}

// A bot's timers would keep the process alive after the command has gone.
process.on("disconnect", () => process.exit());

let play: Player | undefined;
for await (const [message] of on(process, "message")) {
  let reply: Reply = "ready";
  try {
    if (play) reply = await play(message);
    else play = await load(message);
  } catch (error) {
    reply = { kind: "error", reason: describeError(error) };
  }
  process.send?.(reply);
}
