// The buildings that builders are on their way to. The rules judge a site only on arrival.
import {
  type Battlefield,
  type BattleOrder,
  buildingAt,
  distance,
  type Entity,
  NO_ENTITY,
  type Refusal,
  Task,
  type Tile,
  tileOf,
  waypointsOf,
} from "@salient/ecs-core";
import { counted } from "../words.ts";
import { armyOf } from "./pieces.ts";

/** A site, and a row of the building table. */
export type Plan = readonly [site: Tile, type: number];

export function plansOfUnit(world: Battlefield, unit: Entity): Plan[] {
  const { task, goal, blueprint } = world.components.Unit;
  const present = { task: task[unit], goal: goal[unit], blueprint: blueprint[unit] };
  return [present, ...waypointsOf(world, unit)]
    .filter((assignment) => assignment.task === Task.build)
    .map((assignment) => [assignment.goal, assignment.blueprint]);
}

export function plansOf(world: Battlefield, player: number): Plan[] {
  const plans = new Map(armyOf(world, player).flatMap((unit) => plansOfUnit(world, unit)));
  // An expanding builder whose goal is a building goes to capture it.
  return [...plans].filter(([site]) => buildingAt(world, site) === NO_ENTITY);
}

/** Whether only one of the two could be built, whichever came first. */
export function clash({ grid, rules }: Battlefield, [site, type]: Plan, other: Plan): boolean {
  const [one, another] = [rules.buildings[type], rules.buildings[other[1]]];
  const away = distance(grid, site, other[0]);
  const bothPay = one.income > 0 && another.income > 0;
  return away === 0 || (bothPay && away < Math.min(one.spacing, another.spacing));
}

/** Refuses a walk to a site that one of the player's own plans rules out. */
export function checkPlans(world: Battlefield, player: number, order: BattleOrder): Refusal | null {
  if (order.order !== "build" || !order.units) return null;
  const { grid, rules } = world;
  const site = tileOf(grid, order.at);
  const type = rules.buildings.findIndex(({ id }) => id === order.type);
  const rival = plansOf(world, player).find((plan) => clash(world, [site, type], plan));
  if (!rival) return null;
  const away = distance(grid, site, rival[0]);
  const place = away === 0 ? "here" : `only ${counted(away, "tile")} away`;
  const reason = `Your ${rules.buildings[rival[1]].name} is planned ${place}. To drop that plan, tell its builder to hold.`;
  return { code: "planned", reason };
}
