import {
  type Bot,
  type BotLevel,
  type BotTurn,
  isJsonObject,
  type Json,
  randomFraction,
  randomItem,
} from "@salient/ecs-core";
import { oneOrderBot, searchOrder } from "@salient/runtime/kit";
import { standings } from "../describe.ts";
import { armyOf, type HexTypes, type HexWorld } from "../rules/world.ts";
import type { HexOrder } from "../schema.ts";
import { candidates, UnitOptions } from "./candidates.ts";
import { evaluate } from "./evaluate.ts";
import { PROFILES, type Profile, WEIGHTS } from "./profile.ts";

/** Takes a unit at random, and attacks or charges with it. */
function chooseEasily({ world, player, random }: BotTurn<HexTypes>): HexOrder {
  const army = armyOf(world, player).map((unit) => new UnitOptions(world, unit));
  const chosen = randomItem(random, army);
  const noticed = randomFraction(random) < WEIGHTS.easyAttention ? army : [chosen];
  const attacks = noticed.flatMap((unit) => unit.attacks());
  return (attacks.length > 0 ? randomItem(random, attacks) : chosen.charge()).order;
}

/** In the bot's own copy, so that it does not plan around throws that will never happen. */
function assumeAverageBlows(world: HexWorld): void {
  const { Damage, Warrior } = world.components;
  for (const unit of world.units()) {
    Damage.amount[unit] += Math.ceil(Warrior.luck[unit] / 2);
    Warrior.luck[unit] = 0;
  }
}

/** The bot's turns since anyone lost hp, which it counts in its memory. */
function countLull(world: HexWorld, memory: Json): { hp: number; lull: number } {
  const hp = standings(world).reduce((sum, side) => sum + side.hp, 0);
  const isQuiet = isJsonObject(memory) && memory.hp === hp;
  return { hp, lull: isQuiet ? Number(memory.lull) + 1 : 0 };
}

function tactician(profile: Profile): Bot<HexTypes> {
  return {
    decide(turn) {
      const memory = countLull(turn.world, turn.memory);
      const isWary =
        memory.lull < profile.patience || randomFraction(turn.random) >= WEIGHTS.restlessness;
      const options = (world: HexWorld, player: number): HexOrder[] =>
        candidates(world, player, isWary || player !== turn.player);
      assumeAverageBlows(turn.world);
      const order = searchOrder(turn, { candidates: options, evaluate }, profile);
      return { orders: order ? [order] : [], memory };
    },
  };
}

export const bots: Readonly<Record<BotLevel, Bot<HexTypes>>> = {
  easy: oneOrderBot(chooseEasily),
  normal: tactician(PROFILES.normal),
  hard: tactician(PROFILES.hard),
};
