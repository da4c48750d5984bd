// One computer player's turn: each concern in order, with the gold that the others leave it.
import {
  type Bot,
  type BotDecision,
  idOf,
  isJsonObject,
  type Json,
  randomInt,
} from "@salient/ecs-core";
import type { TerritoryTypes } from "../types.ts";
import { commandArmy } from "./army.ts";
import { builderKind, chooseBuilders, nextCrew } from "./builders.ts";
import { Expansion } from "./expansion.ts";
import { stacksOf } from "./forces.ts";
import { OrderWriter } from "./order-writer.ts";
import type { Level, Profile } from "./profile.ts";
import { Recruiting } from "./recruiting.ts";
import { planStrike } from "./strikes.ts";
import { goldOf, type Survey, surveyPosition } from "./survey.ts";

/** All that a bot keeps from turn to turn. The rest is read from the position. */
type Memory = {
  /** Which of its level's openings it drew. */
  opening: number;
  /** The builders' ids, and how many it would like. */
  builders: number[];
  crew: number;
};

export function createBot(level: Level): Bot<TerritoryTypes> {
  const profiles = level.openings.map((opening): Profile => ({ ...level, ...opening }));
  return {
    decide({ world, player, memory, random }) {
      if (world.turnsPlayed % level.thinkEvery !== 0) return { orders: [], memory };
      const known = recall(memory);
      const opening =
        (known.opening ?? randomInt(random, 0, profiles.length - 1)) % profiles.length;
      const profile = profiles[opening];
      const survey = surveyPosition(world, player, profile, random);
      if (!survey) return { orders: [], memory };
      return think(survey, {
        opening,
        builders: known.builders ?? [],
        crew: known.crew ?? profile.builders,
      });
    },
  };
}

/** An older save holds the list of builders alone. */
function recall(memory: Json): Partial<Memory> {
  const { opening, builders, crew } = isJsonObject(memory) ? memory : { builders: memory };
  const isWhole = (value?: Json): value is number => Number.isInteger(value) && Number(value) >= 0;
  return {
    opening: isWhole(opening) ? opening : undefined,
    builders: Array.isArray(builders) ? [...new Set(builders.filter(isWhole))] : undefined,
    crew: isWhole(crew) ? crew : undefined,
  };
}

function think(survey: Survey, memory: Memory): BotDecision<TerritoryTypes> {
  const { world, player, units, strengths } = survey;
  const writer = new OrderWriter(world, player);
  const builders = chooseBuilders(survey, memory.builders, memory.crew);
  const fighters = units.filter((unit) => !builders.includes(unit));

  const savings = planStrike(survey, writer);
  const army = commandArmy(survey, writer, stacksOf(world, fighters, strengths));
  const expansion = new Expansion(survey, builders, army.stacks);
  expansion.giveOrders(writer);
  writer.flush();

  const recruiting = new Recruiting(survey, writer, army.stacks);
  const crew = nextCrew(survey, builders.length, expansion.isBusy);
  const handyman = builderKind(survey);
  const hands = expansion.isBusy ? Math.max(0, crew - builders.length) : 0;
  if (handyman) recruiting.recruit(handyman, hands + army.vacancies);
  // The army's shortfall comes first, then buildings, and the army again gets what is left.
  const gold = goldOf(survey);
  const shortfall = Math.min(gold, recruiting.shortfall(expansion.payback));
  recruiting.recruitArmy(Math.max(shortfall, gold - savings - expansion.goldDue()));

  const ids = builders.map((unit) => idOf(world, unit));
  return { orders: writer.orders, memory: { opening: memory.opening, builders: ids, crew } };
}
