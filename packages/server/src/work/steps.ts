// All that the server asks of a game's rules. A step takes plain data and gives plain data, and its
// `Match` is only a place to work. So it runs on any thread, and one that fails spoils nothing.
import {
  cloneJson,
  type GameEvent,
  hashJson,
  InputError,
  type Json,
  type JsonObject,
  type Match,
  NOBODY,
  type Refusal,
  type SnapshotJson,
  snapshotFromJson,
  snapshotToJson,
  type Turn,
  type World,
} from "@salient/ecs-core";
import { applyMods, isBuiltIn, type Seat, validate, writeLiveRecord } from "@salient/runtime";
import { callGameRoute, type RouteCall, type RouteResult } from "./game-route-call.ts";
import { type Position, positionOf, type Stance } from "./position.ts";
import { goTo, replicaOf, viewOf, withPending } from "./views.ts";

export interface Start {
  readonly position: Position;
  /** Whether it is a built-in game under one of its own rule sets. */
  readonly isStandard: boolean;
}

export interface Played {
  readonly position: Position;
  /** With its accepted orders alone. */
  readonly turn: Turn;
  /** Under fog: what each of the viewers who were named has of the turn. */
  readonly views?: ReadonlyMap<number | null, TurnView>;
}

export interface TurnView {
  readonly snapshot: SnapshotJson;
  readonly events: readonly GameEvent[];
}

interface Play {
  readonly position: Position;
  readonly turn: Turn;
  readonly viewers?: readonly (number | null)[];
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

  /** Builds the player's draft now, so that their first order need not wait for it. */
  prepare(match: Match, stance: Stance & { readonly player: number }): void {
    replicaOf(match, stance).prepare(stance.player);
  },

  /** Why the seat may not add these orders to its pending ones, if it may not. */
  judge(
    match: Match,
    input: Stance & { readonly player: number; readonly orders: readonly Json[] },
  ): (Refusal & { readonly index: number }) | null {
    const replica = withPending(replicaOf(match, input), input);
    for (const [index, order] of input.orders.entries()) {
      const refusal = replica.submit(input.player, order);
      if (!refusal) continue;
      const { problems } = validate(match.mode.schemas.order, order);
      if (problems.length === 0) return { ...refusal, index };
      // This says what the order has and what it may have, as for every other bad request.
      const reason = `The order is malformed. ${new InputError(problems.slice(0, 1)).message}`;
      return { code: refusal.code, reason, index };
    }
    return null;
  },

  play(match: Match, { position: before, turn: given, viewers = [] }: Play): Played {
    const { mode, world } = goTo(match, before);
    const { events } = match.playTurn(given, { events: before.hasFog, brief: true });
    const position = positionOf(match);
    const turn = match.history[match.history.length - 1];
    if (!before.hasFog) return { position, turn };
    const views = viewers.map((player): [number | null, TurnView] => [
      player,
      {
        events: mode.concealEvents?.(world, events, player ?? NOBODY) ?? [],
        snapshot: snapshotToJson(viewOf(match, position, player).world),
      },
    ]);
    return { position, turn, views: new Map(views) };
  },

  describe(match: Match, stance: Stance): JsonObject {
    // A copy, since the world may move on before the answer is sent.
    return cloneJson(match.mode.describe(worldOf(match, stance), stance.player ?? undefined));
  },

  snapshot(match: Match, stance: Stance): SnapshotJson {
    return snapshotToJson(replicaOf(match, stance).world);
  },

  /** The whole position, which is for the server's disk alone. */
  save(match: Match, { position }: { readonly position: Position }): SnapshotJson {
    return snapshotToJson(goTo(match, position).world);
  },

  load(match: Match, { saved }: { readonly saved: SnapshotJson }): Position {
    match.restore(snapshotFromJson(match.world, saved), []);
    return positionOf(match);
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

/** The world as it may be shown to a seat, with its pending orders, or to a spectator. */
function worldOf(match: Match, stance: Stance): World {
  const view = withPending(viewOf(match, stance.position, stance.player), stance);
  return stance.player === null ? view.world : view.preview(stance.player);
}
