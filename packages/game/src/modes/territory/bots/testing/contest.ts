import { type Bot, type MatchConfig, type Outcome, playBotMatch } from "@salient/ecs-core";
import { territoryMode } from "../../mode.ts";
import type { TerritoryTypes } from "../../types.ts";

export interface Contest extends Outcome {
  readonly turns: number;
  /** The first turn in which a unit was hurt, or `Infinity`. */
  readonly firstFight: number;
  /** Why orders were refused, or would be by `Match.submit`. */
  readonly refusals: readonly string[];
  /** How many orders each seat gave. */
  readonly orders: readonly number[];
}

export function playContest(
  config: MatchConfig<TerritoryTypes>,
  seated: readonly Bot<TerritoryTypes>[],
): Contest {
  let firstFight = Infinity;
  const refusals: string[] = [];
  const { world, history } = playBotMatch(territoryMode, config, seated, {
    onTurn({ world }, { refused }) {
      refusals.push(...refused.map(({ reason }) => reason));
      if (firstFight === Infinity && world.components.Wounds.perUnit.some((hp) => hp > 0)) {
        firstFight = world.turnsPlayed;
      }
    },
  });
  const given = history.flatMap((turn) => turn.orders);
  for (const { order } of given) {
    const { error } = territoryMode.schemas.order.safeParse(order);
    if (error) refusals.push(error.message);
  }
  const { winner = null, reason = "" } = world.outcome ?? {};
  const orders = seated.map((_, seat) => given.filter(({ player }) => player === seat).length);
  return { winner, reason, turns: world.turnsPlayed, firstFight, refusals, orders };
}
