// One computer player's turn: each concern in order, with the gold that the others leave it.
import { type Bot, type BotDecision, idOf, type Json, type Random } from "@salient/ecs-core";
import type { TerritoryTypes } from "../types.ts";
import { Army } from "./army.ts";
import { chooseBuilders } from "./builders.ts";
import { threatToHq } from "./defence.ts";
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
  const isAlarmed = threatToHq(survey) > 0;
  const savings = planStrike(survey, desk);

  const fighters = units.filter(
    (unit) => unitTypeOf(world, unit).movement > 0 && !builders.includes(unit),
  );
  desk.allow(profile.orders.army);
  new Army(survey, fighters).giveOrders(desk);

  const recruiting = new Recruiting(survey, isAlarmed);
  const shortfall = recruiting.shortfall();
  const expansion = new Expansion(survey, builders, random);
  desk.allow(profile.orders.expansion);
  expansion.giveOrders(desk, goldOf(survey) - savings - shortfall);

  desk.allow(profile.orders.recruiting);
  recruiting.recruitBuilders(desk, builders.length);
  const spare = goldOf(survey) - savings - expansion.goldDue(WEIGHTS.dueSteps);
  recruiting.recruitArmy(
    desk,
    Math.max(spare, Math.min(shortfall, goldOf(survey) - (isAlarmed ? 0 : savings))),
  );
  return { orders: desk.orders, memory: builders.map((unit) => idOf(world, unit)) };
}
