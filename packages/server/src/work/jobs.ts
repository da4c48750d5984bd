// What runs on the worker threads: all work whose length a client can choose.
import {
  type Bot,
  type BotDecision,
  type BotRunner,
  botsOf,
  createBotRunner,
  createRandom,
  FIRST_PIECE,
  InputError,
  type Json,
  type JsonObject,
  type MatchConfig,
  type Mode,
  type ModeTypes,
  type Problem,
  type Snapshot,
} from "@salient/ecs-core";
import { applyMods, loadMode, validate } from "@salient/runtime";
import type { ZodType } from "zod";
import type { Limits } from "../limits.ts";

export interface SurveyJob {
  readonly mode: string;
  readonly seed: number;
  readonly setup?: JsonObject;
  /** Without a set-up, this chooses the usual one. */
  readonly players?: number;
  readonly tables?: JsonObject;
  readonly mods?: readonly JsonObject[];
  readonly limits: Limits;
}

export type Survey =
  | { readonly code: "bad-match" | "match-too-large"; readonly reason: string }
  | { readonly config: MatchConfig; readonly players: number };

export interface ThinkJob {
  readonly matchId: string;
  readonly mode: string;
  readonly config: MatchConfig;
  readonly snapshot: Snapshot;
  readonly level: string;
  readonly player: number;
  readonly memory: Json;
  readonly dice: readonly number[];
}

const KEPT_RUNNERS = 256;
const runners = new Map<string, BotRunner>();

/** Tries a new match out, and checks its size. */
export async function survey(job: SurveyJob): Promise<Survey> {
  const mode = await loadMode(job.mode);
  try {
    const setup = job.setup ?? (job.players && mode.setupFor?.(job.players));
    const config = {
      tables: tablesOf(mode, job),
      setup: parse("setup", mode.schemas.setup, setup || {}),
      seed: job.seed,
    };
    const planned = exceeded(job, mode.generatedTiles?.(config) ?? 0, 0);
    if (planned) return planned;
    const { players, grid, registry } = mode.createWorld(config);
    const pieces = registry.size - FIRST_PIECE;
    return exceeded(job, grid.width * grid.height, pieces) ?? { config, players };
  } catch (error) {
    if (error instanceof InputError) return { code: "bad-match", reason: error.message };
    throw error;
  }
}

export async function think(job: ThinkJob): Promise<BotDecision> {
  const mode = await loadMode(job.mode);
  const bot = botsOf(mode).get(job.level) ?? mode.bots.normal;
  // By default a bot's choices follow from the seed, so an opponent could work out its orders.
  const secretive: Bot<ModeTypes> = {
    decide(turn) {
      turn.world.random.set(createRandom(0, ...job.dice));
      return bot.decide({ ...turn, random: createRandom(...job.dice) });
    },
  };
  return runnerFor(mode, job)(secretive, job.snapshot, job.player, job.memory);
}

function exceeded({ limits }: SurveyJob, tiles: number, pieces: number): Survey | null {
  const code = "match-too-large";
  if (tiles > limits.mapTiles) {
    return { code, reason: `The map has ${tiles} tiles, where the limit is ${limits.mapTiles}.` };
  }
  if (pieces > limits.pieces) {
    return { code, reason: `The match has ${pieces} pieces, where the limit is ${limits.pieces}.` };
  }
  return null;
}

function runnerFor(mode: Mode, { matchId, config }: ThinkJob): BotRunner {
  const runner = runners.get(matchId) ?? createBotRunner(mode, config);
  runners.delete(matchId);
  runners.set(matchId, runner);
  const [oldest] = runners.keys();
  if (runners.size > KEPT_RUNNERS) runners.delete(oldest);
  return runner;
}

function tablesOf(mode: Mode, { tables, mods = [] }: SurveyJob): JsonObject {
  if (tables) return parse("tables", mode.schemas.tables, tables);
  const files = mods.map((mod, index) => ({
    name: `mods[${index}]`,
    content: JSON.stringify({ mode: mode.id, ...mod }),
  }));
  return applyMods(mode, files);
}

function parse(key: string, schema: ZodType<JsonObject>, input: JsonObject): JsonObject {
  const { value, problems } = validate(schema, input);
  if (value) return value;
  throw new InputError(
    problems.map(({ path, message }): Problem => ({ path: [key, ...path], message })),
  );
}
