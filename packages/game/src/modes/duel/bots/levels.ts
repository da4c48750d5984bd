import {
  type Bot,
  type BotLevel,
  type BotTurn,
  randomFraction,
  randomItem,
} from "@salient/ecs-core";
import { oneOrderBot, type SearchLimits, searchOrder } from "../../shared/search.ts";
import { dropItem } from "../rules/systems.ts";
import { type DuelTypes, isPicking } from "../rules/world.ts";
import type { DuelOrder } from "../schema.ts";
import { chooseEasily } from "./easy.ts";
import { duelStrategy } from "./strategy.ts";

type Choice = (turn: BotTurn<DuelTypes>) => DuelOrder | null;

/** Two players who never take a risk never land a hit, so every level grows rash in a long duel. */
const RASH_AFTER_TURNS = 120;
const RASHNESS = 0.35;

function duellist(choose: Choice): Bot<DuelTypes> {
  return oneOrderBot((turn) =>
    isPicking(turn.world)
      ? { order: "pick", creature: randomItem(turn.random, turn.world.creatureIds) }
      : choose(turn),
  );
}

/** `rashness` is the share of turns on which it plays as the easy level would. */
function searching(limits: SearchLimits, rashness: number): Choice {
  return (turn) => {
    const { mode, world, random } = turn;
    const isLong = world.state.fightTurns >= RASH_AFTER_TURNS;
    if (randomFraction(random) < rashness + (isLong ? RASHNESS : 0)) return chooseEasily(turn);
    // Items that the sandbox's dice would drop will not appear in the match.
    const systems = mode.systems.filter((system) => system !== dropItem);
    const strategy = duelStrategy(world.turnsPlayed);
    return searchOrder({ ...turn, mode: { ...mode, systems } }, strategy, limits);
  };
}

export const bots: Readonly<Record<BotLevel, Bot<DuelTypes>>> = {
  easy: duellist(chooseEasily),
  normal: duellist(searching({ depth: 2, budget: 60 }, RASHNESS)),
  hard: duellist(searching({ depth: 4, budget: 300 }, 0)),
};
