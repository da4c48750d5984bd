import {
  type Bot,
  type LedgerEntry,
  type MatchConfig,
  type Outcome,
  playBotMatch,
} from "@salient/ecs-core";
import { mergePatch } from "@salient/runtime/kit";
import { territoryMode } from "../../mode.ts";
import { rulesets } from "../../rulesets/index.ts";
import { tablesWith } from "../../testing/battle.ts";
import type { TerritoryTypes } from "../../types.ts";

export interface Contest extends Outcome {
  readonly turns: number;
  /** The turn in which the first unit died, or `Infinity`. */
  readonly firstDeath: number;
  /** Why orders were refused. */
  readonly refusals: readonly string[];
  /** How many orders each seat gave, and the gold that it had left. */
  readonly orders: readonly number[];
  readonly gold: readonly number[];
  /** What all the players bought. */
  readonly purchases: readonly LedgerEntry[];
}

export function tablesOf(ruleset: string, mod = {}): TerritoryTypes["tables"] {
  return tablesWith(mergePatch(rulesets[ruleset].patch, mod));
}

export function playContest(
  config: MatchConfig<TerritoryTypes>,
  seated: readonly Bot<TerritoryTypes>[],
): Contest {
  let firstDeath = Infinity;
  const refusals: string[] = [];
  const purchases: LedgerEntry[] = [];
  const { world, history } = playBotMatch(territoryMode, config, seated, {
    events: true,
    brief: true,
    onTurn({ world }, { refused, events }) {
      refusals.push(...refused.map(({ reason }) => reason));
      const bought = events.filter(({ type }) => type === "recruited" || type === "built");
      purchases.push(...(territoryMode.ledger?.(world, bought) ?? []));
      if (events.some(({ type }) => type === "died"))
        firstDeath = Math.min(firstDeath, world.turnsPlayed);
    },
  });
  const given = history.flatMap((turn) => turn.orders);
  const { winner = null, reason = "" } = world.outcome ?? {};
  const orders = seated.map((_, seat) => given.filter(({ player }) => player === seat).length);
  const gold = world.state.players.map((player) => player.gold);
  return {
    winner,
    reason,
    turns: world.turnsPlayed,
    firstDeath,
    refusals,
    orders,
    gold,
    purchases,
  };
}
