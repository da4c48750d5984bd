import {
  currentTurn,
  hashWorld,
  type JsonObject,
  type Mode,
  resolveTurn,
  type Turn,
  type World,
} from "@salient/ecs-core";
import { FILE_LIMITS } from "./limits.ts";
import type { Scenario, ScriptedOrder } from "./scenario.ts";

export type Rejection = {
  /** Counts in the scenario's orders. */
  readonly index: number;
  readonly reason: string;
};

/** How a scenario came out. The mode's description of the position lies between its keys. */
export type ScenarioOutput = JsonObject & {
  readonly turn: number;
  readonly hash: string;
  readonly rejected: readonly Rejection[];
  readonly result: { readonly winner: number | null; readonly reason: string } | null;
};

const NO_ORDERS: Turn = { orders: [] };

/** Plays the scenario's turns on its world. */
export function runScenario({
  mode,
  world,
  orders,
  turns = FILE_LIMITS.turns,
}: Scenario): ScenarioOutput {
  const indexesByTurn = indexByTurn(orders);
  const rejected: Rejection[] = [];
  while (world.turnsPlayed < turns && !world.outcome) {
    const indexes = indexesByTurn.get(currentTurn(world));
    if (!indexes) {
      resolveTurn(mode, world, NO_ORDERS);
      continue;
    }
    const { refused } = resolveTurn(mode, world, { orders: indexes.map((index) => orders[index]) });
    for (const { index, reason } of refused) rejected.push({ index: indexes[index], reason });
  }
  return scenarioOutput(mode, world, rejected);
}

/** The places in the list of each turn's orders. */
export function indexByTurn(orders: readonly ScriptedOrder[]): ReadonlyMap<number, number[]> {
  const indexes = new Map<number, number[]>();
  for (const [index, { turn }] of orders.entries()) {
    if (!indexes.get(turn)?.push(index)) indexes.set(turn, [index]);
  }
  return indexes;
}

export function scenarioOutput(
  mode: Mode,
  world: World,
  rejected: readonly Rejection[],
): ScenarioOutput {
  return {
    turn: world.turnsPlayed,
    hash: hashWorld(world),
    ...mode.describe(world),
    rejected: rejected.toSorted((a, b) => a.index - b.index),
    result: world.outcome && { winner: world.outcome.winner, reason: world.outcome.reason },
  };
}
