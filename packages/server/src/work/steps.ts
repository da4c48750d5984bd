// All that the server asks of a game's rules. A step takes plain data and gives plain data, and its
// `Match` is only a place to work. So it runs on any thread, and one that fails spoils nothing.
import { isDeepStrictEqual } from "node:util";
import {
  cloneJson,
  hashJson,
  InputError,
  type Json,
  type JsonObject,
  type Match,
  type Refusal,
  type SnapshotJson,
  snapshotToJson,
  type Turn,
  type World,
} from "@salient/ecs-core";
import { applyMods, isBuiltIn, type Seat, validate, writeLiveRecord } from "@salient/runtime";
import { callGameRoute, type RouteCall, type RouteResult } from "./game-route-call.ts";
import { type Position, positionOf, type Stance } from "./position.ts";

export interface Start {
  readonly position: Position;
  /** Whether it is a built-in game under one of its own rule sets. */
  readonly isStandard: boolean;
}

export interface Played {
  readonly position: Position;
  /** With its accepted orders alone. */
  readonly turn: Turn;
}

/** Turns are kept as JSON text, which is small, and quick to send to a thread. */
interface History {
  readonly turns: readonly string[];
  readonly hashes: readonly string[];
  readonly seats: readonly Seat[];
}

export const STEPS = {
  /** Needs a match that has not been used. */
  start(match: Match): Start {
    const { mode, config } = match;
    const tables = hashJson(config.tables);
    const rulesets = [undefined, ...Object.keys(mode.rulesets ?? {})];
    const isStandard =
      isBuiltIn(mode.id) && rulesets.some((id) => hashJson(applyMods(mode, [], id)) === tables);
    return { position: positionOf(match), isStandard };
  },

  /** Why the seat may not add these orders to its pending ones, if it may not. */
  judge(
    match: Match,
    input: Stance & { readonly player: number; readonly orders: readonly Json[] },
  ): (Refusal & { readonly index: number }) | null {
    takeStance(match, input);
    for (const [index, order] of input.orders.entries()) {
      const refusal = match.submit(input.player, order);
      if (!refusal) continue;
      const { problems } = validate(match.mode.schemas.order, order);
      if (problems.length === 0) return { ...refusal, index };
      // This says what the order has and what it may have, as for every other bad request.
      const reason = `The order is malformed. ${new InputError(problems.slice(0, 1)).message}`;
      return { code: refusal.code, reason, index };
    }
    return null;
  },

  play(match: Match, input: { readonly position: Position; readonly turn: Turn }): Played {
    goTo(match, input.position);
    match.playTurn(input.turn);
    return { position: positionOf(match), turn: match.history[match.history.length - 1] };
  },

  describe(match: Match, stance: Stance): JsonObject {
    // A copy, since the world may move on before the answer is sent.
    return cloneJson(match.mode.describe(worldOf(match, stance), stance.player ?? undefined));
  },

  snapshot(match: Match, { position }: Stance): SnapshotJson {
    goTo(match, position);
    return snapshotToJson(match.world);
  },

  replay(match: Match, { turns, hashes, seats }: History): string {
    const { mode, config } = match;
    const played = turns.map((turn): Turn => JSON.parse(turn));
    return writeLiveRecord({ mode: mode.id, config, seats, turns: played, hashes }, match);
  },

  gameRoute(match: Match, call: Stance & RouteCall): Promise<RouteResult> {
    return callGameRoute(match, call, () => worldOf(match, call));
  },
};

export type StepName = keyof typeof STEPS;
export type InputOf<Name extends StepName> = Parameters<(typeof STEPS)[Name]>[1];
export type OutputOf<Name extends StepName> = Awaited<ReturnType<(typeof STEPS)[Name]>>;

export async function runStep<Name extends StepName>(
  match: Match,
  name: Name,
  input: InputOf<Name>,
): Promise<OutputOf<Name>> {
  const step = STEPS[name] as (match: Match, input: InputOf<Name>) => OutputOf<Name>;
  return step(match, input);
}

function goTo(match: Match, { snapshot, hash }: Position): void {
  if (match.hash() !== hash) match.restore(snapshot, []);
}

function takeStance(match: Match, { position, player, pending }: Stance): void {
  goTo(match, position);
  if (player === null || isDeepStrictEqual(match.pendingOrders(player), pending)) return;
  while (match.undo(player));
  for (const order of pending) match.submit(player, order);
}

function worldOf(match: Match, stance: Stance): World {
  takeStance(match, stance);
  return stance.player === null ? match.world : match.preview(stance.player);
}
