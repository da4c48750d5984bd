import { join } from "node:path";
import { InputError, type Mode } from "@salient/ecs-core";
import {
  type Answer,
  type GameResult,
  loadMode,
  recordReplay,
  type Series,
  SeriesGame,
  writeLiveRecord,
} from "@salient/runtime";
import type { BotSource } from "../bots/entrants.ts";
import { startFile } from "../bots/file-bot.ts";
import { OwnBot, type RunningBot, type Seating } from "../bots/own-bot.ts";
import { startProgram } from "../bots/program-bot.ts";
import { writeText } from "../disk.ts";
import { badInput } from "../output.ts";

/** How games are played, whichever they are. */
export interface Conditions {
  /** The user's own bots, by name. */
  readonly sources: ReadonlyMap<string, BotSource>;
  /** For each of their turns, in milliseconds. */
  readonly timeLimit: number;
  /** A folder for each game's replay. */
  readonly replays?: string;
}

export interface Batch {
  readonly series: Series<string>;
  readonly seeds: readonly number[];
  readonly conditions: Conditions;
}

/** An error loses its class between threads, so bad input comes back as a `refusal`. */
export interface Played {
  readonly results: readonly GameResult[];
  readonly refusal?: string;
}

export async function playBatch({ series, seeds, conditions }: Batch): Promise<Played> {
  const mode = await loadMode(series.mode);
  const results: GameResult[] = [];
  try {
    for (const seed of seeds) {
      const game = begin(mode, series, seed);
      await playOut(game, conditions);
      if (conditions.replays) keepReplay(game, conditions.replays);
      results.push(game.result());
    }
    return { results };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { results, refusal: error.message };
  }
}

function begin(mode: Mode, series: Series<string>, seed: number): SeriesGame {
  try {
    return new SeriesGame(mode, series, seed);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw badInput(`No match can begin on seed ${seed}. ${error.message}`);
  }
}

export async function playOut(
  game: SeriesGame,
  { sources, timeLimit }: Conditions,
  turns: number = Infinity,
): Promise<void> {
  const { match, seats } = game;
  const bots = seats.map((name, player) => {
    const source = sources.get(name);
    return source && new OwnBot(() => start(source, { match, player, timeLimitMs: timeLimit }));
  });
  try {
    while (!match.world.outcome && match.world.turnsPlayed < turns) {
      const answers = new Map<number, Answer>();
      // One at a time, so that no bot's thinking eats into another's time.
      for (const player of match.activePlayers()) {
        const bot = bots[player];
        if (bot) answers.set(player, await bot.answer());
      }
      game.playTurn(answers);
    }
  } finally {
    await Promise.all(bots.map((bot) => bot?.close()));
  }
}

function start(source: BotSource, seating: Seating): RunningBot {
  return "path" in source ? startFile(source.path, seating) : startProgram(source.command, seating);
}

function keepReplay({ match, seats }: SeriesGame, folder: string): void {
  const sides = seats.join("-vs-").replace(/[^\p{L}\p{N}.-]+/gu, "_");
  const path = join(folder, `${sides}-seed-${match.config.seed}.replay.json`);
  writeText(path, writeLiveRecord(recordReplay(match, seats), match));
}
