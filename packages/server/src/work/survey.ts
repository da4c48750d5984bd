import {
  InputError,
  type JsonObject,
  Match,
  type MatchConfig,
  type Mode,
  type Problem,
} from "@salient/ecs-core";
import { FileError, loadMode, stackMods, validate } from "@salient/runtime";
import type { ZodType } from "zod";
import type { Limits } from "../limits.ts";
import { STEPS, type Start } from "./steps.ts";

export interface SurveyJob {
  readonly mode: string;
  readonly seed: number;
  readonly setup?: JsonObject;
  /** Without a set-up, this chooses the usual one. */
  readonly players?: number;
  readonly tables?: JsonObject;
  readonly ruleset?: string;
  readonly mods?: readonly JsonObject[];
  readonly limits: Limits;
}

export type Survey =
  | { readonly code: "bad-match" | "match-too-large"; readonly reason: string }
  | { readonly config: MatchConfig; readonly players: number; readonly start: Start };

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
    const match = new Match(mode, config);
    const start = STEPS.start(match);
    const { tiles, pieces } = start.position;
    return exceeded(job, tiles, pieces) ?? { config, players: match.world.players, start };
  } catch (error) {
    if (error instanceof InputError) return { code: "bad-match", reason: error.message };
    throw error;
  }
}

function tablesOf(mode: Mode, { tables, ruleset, mods = [] }: SurveyJob): JsonObject {
  if (tables) return parse("tables", mode.schemas.tables, tables);
  const files = mods.map((mod, index) => ({
    name: `mods[${index}]`,
    content: JSON.stringify({ mode: mode.id, ...mod }),
  }));
  // `applyMods` would try the tables on a map of their own choosing, whatever its size.
  const stacked = stackMods(mode, [], files, ruleset);
  if (stacked.tables) return stacked.tables;
  throw new FileError(stacked.problems);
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

function parse(key: string, schema: ZodType<JsonObject>, input: JsonObject): JsonObject {
  const { value, problems } = validate(schema, input);
  if (value) return value;
  throw new InputError(
    problems.map(({ path, message }): Problem => ({ path: [key, ...path], message })),
  );
}
