// One computer player's turn: each concern in order, with the gold that the others leave it.
import {
  type Bot,
  type BotDecision,
  type Entity,
  idOf,
  type Json,
  type Random,
} from "@salient/ecs-core";
import type { TerritoryTypes } from "../types.ts";
import { commandArmy } from "./army.ts";
import { chooseBuilders, hasWorkForBuilders } from "./builders.ts";
import { isHqInDanger } from "./defence.ts";
import { Desk } from "./desk.ts";
import { Expansion } from "./expansion.ts";
import { type Profile, WEIGHTS } from "./profile.ts";
import { Recruiting } from "./recruiting.ts";
import { unitTypeOf } from "./strength.ts";
import { planStrike } from "./strikes.ts";
import { goldOf, type Survey, surveyPosition } from "./survey.ts";

export function createBot(profile: Profile): Bot<TerritoryTypes> {
  return {
    decide({ world, player, memory, random }) {
      const isThinking = world.turnsPlayed % profile.thinkEvery === 0;
      const survey = isThinking ? surveyPosition(world, player, profile) : null;
      return survey ? think(survey, memory, random) : { orders: [], memory };
    },
  };
}

/** The memory is the ids of the builders. All else is read from the position. */
function think(survey: Survey, memory: Json, random: Random): BotDecision<TerritoryTypes> {
  const { world, player, profile, units } = survey;
  const desk = new Desk(world, player);
  const builders = chooseBuilders(survey, Array.isArray(memory) ? memory : []);
  const fighters = units.filter(
    (unit) => unitTypeOf(world, unit).movement > 0 && !builders.includes(unit),
  );
  const savings = planStrike(survey, desk);
  desk.allow(profile.orders.army);
  commandArmy(survey, desk, fighters);
  spend(survey, desk, { builders, savings, random });
  return { orders: desk.orders, memory: builders.map((unit) => idOf(world, unit)) };
}

interface Means {
  readonly builders: readonly Entity[];
  /** Put by for an air strike. */
  readonly savings: number;
  readonly random: Random;
}

/** The army's shortfall comes first, then buildings, and the army again gets what is left. */
function spend(survey: Survey, desk: Desk, { builders, savings, random }: Means): void {
  const { orders } = survey.profile;
  const isEmergency = isHqInDanger(survey);
  const spendable = (): number => goldOf(survey) - (isEmergency ? 0 : savings);
  const recruiting = new Recruiting(survey, isEmergency);
  const shortfall = recruiting.shortfall();

  const expansion = new Expansion(survey, builders, random);
  desk.allow(orders.expansion);
  expansion.giveOrders(desk, spendable() - shortfall);

  desk.allow(orders.recruiting);
  if (!isEmergency && hasWorkForBuilders(survey)) recruiting.recruitBuilders(desk, builders.length);
  const leftOver = spendable() - expansion.goldDue(WEIGHTS.dueSteps);
  recruiting.recruitArmy(desk, Math.max(leftOver, Math.min(shortfall, spendable())));
}
