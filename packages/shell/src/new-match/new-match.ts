import { InputError, type JsonObject, type MatchConfig, type Mode } from "@salient/ecs-core";
import type { Seat } from "@salient/runtime";
import type { ZodType } from "zod";
import type { GameCard } from "../catalogue.ts";

export const MAX_SEED = 2_147_483_647;
/** Seeds that are made up here are short enough to read out. */
const RANDOM_SEEDS = 1_000_000;

export function randomSeed(): number {
  return Math.floor(Math.random() * RANDOM_SEEDS);
}

export function seedFault(seed: number): string | null {
  const isSeed = Number.isInteger(seed) && seed >= 0 && seed <= MAX_SEED;
  return isSeed ? null : `The seed must be a whole number from 0 to ${MAX_SEED}.`;
}

/** Parses with one of a mode's schemas, or throws an `InputError` that lists every problem. */
export function parseWith<Value>(schema: ZodType<Value>, input: unknown): Value {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  throw new InputError(
    result.error.issues.map(({ path, message }) => ({
      path: path.filter((step) => typeof step !== "symbol"),
      message,
    })),
  );
}

/** Checks that a match can be played from these, and counts its players. Throws the cause if not. */
export function checkConfig(
  mode: Mode,
  tables: JsonObject,
  setup: unknown,
  seed: number,
): { config: MatchConfig; players: number } {
  const fault = seedFault(seed);
  if (fault) throw new Error(fault);
  const config = { tables, setup: parseWith(mode.schemas.setup, setup), seed };
  return { config, players: mode.createWorld(config).players };
}

export function mayBeHuman(card: GameCard, player: number): boolean {
  return card.humanSeats?.includes(player) ?? true;
}

/** One seat for each player: as chosen, and otherwise the game's usual one. */
export function fillSeats(card: GameCard, chosen: readonly Seat[], players: number): Seat[] {
  return Array.from(
    { length: players },
    (_, player) => chosen[player] ?? card.seats[Math.min(player, card.seats.length - 1)],
  );
}
