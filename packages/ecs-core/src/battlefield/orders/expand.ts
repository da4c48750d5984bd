import { NO_TILE } from "../../grid/grid.ts";
import type { Refusal } from "../../match/mode.ts";
import { idOf } from "../../world/entities.ts";
import type { Battlefield } from "../battlefield.ts";
import { Task } from "../components.ts";
import { assign } from "../tasks.ts";
import { checkBlueprint, checkBuilders, isBuilder } from "./build.ts";
import { refuse, refuseUnknownType } from "./checks.ts";
import { SiteFinder } from "./expansion.ts";
import type { ExpandOrder } from "./order.ts";
import { pickUnits } from "./unit-orders.ts";

/** Each builder goes its own way. Those for whom there is no site keep the orders that they had. */
export function orderExpand(
  world: Battlefield,
  player: number,
  order: ExpandOrder,
): Refusal | null {
  const { rules, state } = world;
  const type = rules.buildings.findIndex(({ id }) => id === order.type);
  if (type < 0) return refuseUnknownType("building", order.type, rules.buildings);
  const units = pickUnits(world, player, order);
  const refusal = checkBlueprint(world, player, type) ?? checkBuilders(world, units);
  if (refusal) return refusal;

  const builders = units.filter((unit) => isBuilder(world, unit));
  const finder = new SiteFinder(world, player, type, builders);
  const errands = builders
    .map((builder) => ({ builder, goal: finder.take(builder) }))
    .filter(({ goal }) => goal !== NO_TILE);
  if (errands.length === 0) {
    return refuse("no-site", `There is no safe site nearby for ${rules.buildings[type].name}.`);
  }
  for (const { builder, goal } of errands) {
    assign(world, builder, { task: Task.build, goal, blueprint: type });
    state.expanders ??= {};
    state.expanders[idOf(world, builder)] = { type, reserve: order.reserve ?? 0 };
  }
  return null;
}
