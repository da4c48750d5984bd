import {
  type Bot,
  type BotLevel,
  type BotTurn,
  randomFraction,
  randomItem,
} from "@salient/ecs-core";
import { oneOrderBot, searchOrder } from "@salient/runtime/kit";
import { dropItem } from "../rules/systems.ts";
import { type DuelTypes, isPicking } from "../rules/world.ts";
import type { DuelOrder } from "../schema.ts";
import { chooseEasily } from "./easy.ts";
import { PROFILES, type Profile, WEIGHTS } from "./profile.ts";
import { duelStrategy } from "./strategy.ts";

type Choice = (turn: BotTurn<DuelTypes>) => DuelOrder | null;

function duellist(choose: Choice): Bot<DuelTypes> {
  return oneOrderBot((turn) =>
    isPicking(turn.world)
      ? { order: "pick", creature: randomItem(turn.random, turn.world.creatureIds) }
      : choose(turn),
  );
}

function searching({ rashness, ...limits }: Profile): Choice {
  return (turn) => {
    const { mode, world, random } = turn;
    const isLong = world.state.fightTurns >= WEIGHTS.rashAfterTurns;
    if (randomFraction(random) < rashness + (isLong ? WEIGHTS.rashness : 0))
      return chooseEasily(turn);
    // Items that the sandbox's dice would drop will not appear in the match.
    const systems = mode.systems.filter((system) => system !== dropItem);
    const strategy = duelStrategy(world.turnsPlayed);
    return searchOrder({ ...turn, mode: { ...mode, systems } }, strategy, limits);
  };
}

export const bots: Readonly<Record<BotLevel, Bot<DuelTypes>>> = {
  easy: duellist(chooseEasily),
  normal: duellist(searching(PROFILES.normal)),
  hard: duellist(searching(PROFILES.hard)),
};
