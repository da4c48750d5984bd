import { Match, type Mode, type ModeTypes, type Outcome, type Turn } from "@salient/ecs-core";
import type { Seat } from "../seat.ts";
import { modesByConfig } from "./read.ts";
import type { Replay } from "./record.ts";

export type Verdict =
  | {
      readonly ok: true;
      readonly turns: number;
      readonly hash: string;
      readonly outcome: Outcome | null;
    }
  /** `turn` counts from 1, and is 0 if the starting position differs. */
  | { readonly ok: false; readonly turn: number; readonly reason: string };

/** The replay of a match whose hashes nobody kept. It plays the match again to get them. */
export function recordReplay<Types extends ModeTypes>(
  { mode, config, history }: Pick<Match<Types>, "mode" | "config" | "history">,
  seats: readonly Seat[],
): Replay<Types> {
  const match = new Match(mode, config);
  const hashes = [match.hash()];
  for (const turn of history) {
    match.playTurn(turn);
    hashes.push(match.hash());
  }
  modesByConfig.set(config, mode);
  return { mode: mode.id, config, seats, turns: [...history], hashes };
}

/**
 * Plays a replay through, and names the first turn that differs from its record. `visit` sees the
 * start, and the match after each turn that agrees.
 */
export function verifyReplay<Types extends ModeTypes>(
  mode: Mode<Types>,
  { config, turns, hashes }: Replay<Types>,
  visit?: (match: Match<Types>) => void,
): Verdict {
  const match = new Match(mode, config);
  for (let turn = 0; turn <= turns.length; turn++) {
    const fault = (turn > 0 && playFault(match, turns[turn - 1])) || hashFault(match, hashes[turn]);
    if (fault) {
      const place = turn > 0 ? `Turn ${turn}` : "The starting position";
      return { ok: false, turn, reason: `${place} differs from the record: ${fault}` };
    }
    visit?.(match);
  }
  return { ok: true, turns: turns.length, hash: match.hash(), outcome: match.world.outcome };
}

function playFault<Types extends ModeTypes>(match: Match<Types>, turn: Turn<Types>): string | null {
  if (match.world.outcome) return "the match was already over.";
  const [refusal] = match.playTurn(turn).refused;
  return refusal ? `an order is refused. ${refusal.reason}` : null;
}

function hashFault(match: Pick<Match, "hash">, recorded: string): string | null {
  const hash = match.hash();
  return hash === recorded ? null : `its hash is ${hash}, not ${recorded}.`;
}
