import { randomInt } from "node:crypto";
import type { JsonObject } from "@salient/ecs-core";
import { loadMode, type Seat } from "@salient/runtime";
import { ApiError, type Log } from "../api-error.ts";
import type { Start } from "../work/steps.ts";
import type { SurveyJob } from "../work/survey.ts";
import { checkLevel } from "./check-command.ts";
import type { Member, Opening } from "./entries.ts";
import type { HostedMatch } from "./hosted-match.ts";
import type { RefereeServices } from "./referee.ts";

export interface MatchRequest {
  readonly mode: string;
  readonly seed?: number;
  readonly setup?: JsonObject;
  readonly seats?: readonly Seat[];
  readonly ruleset?: string;
  readonly mods?: readonly JsonObject[];
  readonly rules?: { readonly tables: JsonObject; readonly mods?: readonly string[] };
  readonly turnMs?: number | null;
  readonly isPaused?: boolean;
}

export interface MatchPlan {
  readonly opening: Opening;
  readonly start: Start;
  /** Those who have a seat from the beginning. */
  readonly members?: ReadonlyMap<number, Member>;
}

type PlanServices = RefereeServices & { readonly log: Log };

/** Seeds that are made up here are short enough to read out. */
const RANDOM_SEEDS = 1_000_000;

/** Builds the match on a worker, so that one which is too large never runs on this thread. */
export async function planMatch(request: MatchRequest, services: PlanServices): Promise<MatchPlan> {
  const { workers, limits, log } = services;
  const { mode, setup, ruleset, mods, rules, seed = randomInt(RANDOM_SEEDS) } = request;
  if (mods && rules) throw badMatch('Give "mods" or "rules", but not both.');
  if (ruleset !== undefined && rules) throw badMatch('Give "ruleset" or "rules", but not both.');
  for (const seat of request.seats ?? []) {
    if (seat !== "human") checkLevel(await loadMode(mode), seat);
  }
  const tables = rules?.tables;
  const asked = request.seats?.length;
  const job: SurveyJob = { mode, seed, setup, ruleset, mods, tables, players: asked, limits };
  const survey = await workers.survey(job, limits.workerMs).catch((error: unknown) => {
    log(`A new match of ${mode} was refused.`, error);
    const reason = "The match could not be set up within the server's time and memory.";
    throw new ApiError(422, "match-too-large", reason);
  });
  if ("code" in survey) throw new ApiError(422, survey.code, survey.reason);
  const { config, players, start } = survey;
  const seats = request.seats ?? Array.from({ length: players }, (): Seat => "human");
  if (seats.length !== players) {
    throw badMatch(`The match has ${players} players, but "seats" lists ${seats.length}.`);
  }
  const opening = {
    mode,
    config,
    seats,
    mods: rules?.mods ?? mods?.map(nameOf) ?? [],
    turnMs: request.turnMs ?? null,
    isPaused: request.isPaused ?? false,
  };
  return { opening, start };
}

/** The same match again, with the sides swapped. */
export async function planRematch(hosted: HostedMatch, services: PlanServices): Promise<MatchPlan> {
  const { config, mods, ...same } = hosted.opening;
  const { kinds, members } = hosted.seating;
  const { tables, setup, seed } = config;
  const next = nextSeats(hosted.position.teams);
  const seats = kinds.map((_, seat) => kinds[next.indexOf(seat)]);
  const plan = await planMatch({ ...same, seed, setup, seats, rules: { tables, mods } }, services);
  const moved = [...members].map(([seat, member]) => [next[seat], member] as const);
  return { ...plan, members: new Map(moved) };
}

/** Each team takes the seats of the next. Teams of different sizes stay where they are. */
function nextSeats(teams: readonly number[]): number[] {
  const players = [...teams.keys()];
  const sides = [...new Set(teams)].map((team) => players.filter((each) => teams[each] === team));
  if (sides.some((side) => side.length !== sides[0].length)) return players;
  return players.map((player) => {
    const own = sides.findIndex((side) => side.includes(player));
    return sides[(own + 1) % sides.length][sides[own].indexOf(player)];
  });
}

function nameOf({ name }: JsonObject, index: number): string {
  return typeof name === "string" ? name : `Mod ${index + 1}`;
}

function badMatch(reason: string): ApiError {
  return new ApiError(422, "bad-match", reason);
}
