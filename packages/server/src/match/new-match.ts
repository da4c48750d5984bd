import { randomInt } from "node:crypto";
import type { JsonObject } from "@salient/ecs-core";
import type { Seat } from "@salient/runtime";
import { ApiError } from "../api-error.ts";
import type { Opening } from "./entries.ts";
import type { RoomServices } from "./room.ts";

export interface MatchRequest {
  readonly mode: string;
  readonly seed?: number;
  readonly setup?: JsonObject;
  readonly seats?: readonly Seat[];
  readonly mods?: readonly JsonObject[];
  readonly rules?: { readonly tables: JsonObject; readonly mods?: readonly string[] };
  readonly turnMs?: number | null;
  readonly isPaused?: boolean;
}

/** Seeds that are made up here are short enough to read out. */
const RANDOM_SEEDS = 1_000_000;

/** Builds the match on a worker first, so that one which is too large never runs on this thread. */
export async function planMatch(
  request: MatchRequest,
  { workers, limits, log }: Pick<RoomServices, "workers" | "limits" | "log">,
): Promise<Opening> {
  const { mode, setup, mods, rules, seed = randomInt(RANDOM_SEEDS) } = request;
  if (mods && rules) throw badMatch('Give "mods" or "rules", but not both.');
  const job = { mode, seed, setup, mods, tables: rules?.tables, players: request.seats?.length };
  const survey = await workers.survey({ ...job, limits }).catch((error: unknown) => {
    log(`A new match of ${mode} was refused.`, error);
    const reason = "The match could not be set up within the server's time and memory.";
    throw new ApiError(422, "match-too-large", reason);
  });
  if ("code" in survey) throw new ApiError(422, survey.code, survey.reason);
  const { config, players } = survey;
  const seats = request.seats ?? Array.from({ length: players }, (): Seat => "human");
  if (seats.length !== players) {
    throw badMatch(`The match has ${players} players, but "seats" lists ${seats.length}.`);
  }
  return {
    mode,
    config,
    seats,
    mods: rules?.mods ?? mods?.map(nameOf) ?? [],
    turnMs: request.turnMs ?? null,
    isPaused: request.isPaused ?? false,
  };
}

function nameOf({ name }: JsonObject, index: number): string {
  return typeof name === "string" ? name : `Mod ${index + 1}`;
}

function badMatch(reason: string): ApiError {
  return new ApiError(422, "bad-match", reason);
}
