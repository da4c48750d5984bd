// One computer player's turn: each concern in order, with the gold that the others leave it.
import { type Bot, type BotDecision, idOf, randomInt } from "@salient/ecs-core";
import type { TerritoryTypes } from "../types.ts";
import { commandArmy } from "./army.ts";
import { builderKind, chooseBuilders, nextCrew } from "./builders.ts";
import { Expansion } from "./expansion.ts";
import { stacksOf } from "./forces.ts";
import { type Memory, recall } from "./memory.ts";
import { OrderWriter } from "./order-writer.ts";
import type { Level, Profile } from "./profile.ts";
import { Recruiting } from "./recruiting.ts";
import { sendScouts } from "./scouts.ts";
import { planStrike } from "./strikes.ts";
import { goldOf, type Survey, surveyPosition } from "./survey.ts";
import { postWardens } from "./wardens.ts";

export function createBot(level: Level): Bot<TerritoryTypes> {
  const profiles = Object.values(level.openings).map(
    (opening): Profile => ({ ...level, ...opening }),
  );
  return {
    decide({ world, player, memory: saved, random }) {
      if (world.turnsPlayed % level.thinkEvery !== 0) return { orders: [], memory: saved };
      const memory = recall(saved);
      const opening =
        (memory.opening ?? randomInt(random, 0, profiles.length - 1)) % profiles.length;
      const survey = surveyPosition(
        { world, player, profile: profiles[opening], random },
        memory.sightings,
      );
      return survey ? think(survey, opening, memory) : { orders: [], memory: saved };
    },
  };
}

function think(survey: Survey, opening: number, memory: Memory): BotDecision<TerritoryTypes> {
  const { world, player, units, strengths, sightings } = survey;
  const writer = new OrderWriter(world, player);
  const wardens = postWardens(survey, writer);
  const free = units.filter((unit) => !wardens.includes(unit));
  const builders = chooseBuilders(survey, free, memory);
  const others = free.filter((unit) => !builders.includes(unit));
  const patrol = sendScouts(survey, writer, others, memory.scouts);
  const { scouts } = patrol;
  const fighters = others.filter((unit) => !scouts.includes(unit));

  const savings = planStrike(survey, writer);
  const { aims } = memory;
  const army = commandArmy(survey, writer, stacksOf(world, fighters, strengths), aims);
  const expansion = new Expansion(survey, builders, army.stacks);
  expansion.giveOrders(writer);
  if (survey.profile.manoeuvres) expansion.settleBehindArmy(writer, army.stacks);
  writer.flush();

  const recruiting = new Recruiting(survey, writer, army.stacks);
  const crew = nextCrew(survey, builders.length, expansion.isBusy);
  const handyman = builderKind(survey);
  const hands = expansion.isBusy ? Math.max(0, crew - builders.length) : 0;
  if (handyman) recruiting.recruit(handyman, hands + army.vacancies);
  if (patrol.kind) recruiting.recruit(patrol.kind, patrol.vacancies);
  // The army's shortfall comes first, then buildings, and the army again gets what is left.
  const gold = goldOf(survey);
  const shortfall = Math.min(gold, recruiting.shortfall(expansion.payback));
  recruiting.recruitArmy(shortfall, gold - savings - expansion.goldDue());
  if (survey.profile.buildsInPassing) expansion.buildInPassing(writer, savings);

  const [builderIds, scoutIds] = [builders, scouts].map((it) =>
    it.map((unit) => idOf(world, unit)),
  );
  return {
    orders: writer.orders,
    memory: { opening, builders: builderIds, crew, scouts: scoutIds, sightings, aims },
  };
}
