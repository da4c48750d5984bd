import { tileOf } from "../../grid/grid.ts";
import type { Refusal } from "../../match/mode.ts";
import { entityById } from "../../world/entities.ts";
import type { Entity } from "../../world/world.ts";
import type { Battlefield } from "../battlefield.ts";
import { Task } from "../components.ts";
import { UNIT_ARCHETYPE, unitsAt } from "../piece-index.ts";
import { MAX_MOVEMENT } from "../rules.ts";
import type { Assignment } from "../state.ts";
import { assign, assignAfterOthers, IDLE, waypointsOf } from "../tasks.ts";
import { checkOnMap, checkTarget, refuse, refuseNoUnits } from "./checks.ts";
import type { AttackOrder, Errand, HoldOrder, Selection, WalkOrder } from "./order.ts";

const MAX_WAYPOINTS = 32;

export function orderWalk(world: Battlefield, player: number, order: WalkOrder): Refusal | null {
  const units = pickUnits(world, player, order);
  const goal = tileOf(world.grid, order.to);
  const assignment: Assignment = { task: Task[order.order], goal, blueprint: 0 };
  if (order.together) assignment.pace = slowestPace(world, units);
  return checkOnMap(world, order.to) ?? sendUnits(world, units, order, assignment);
}

/** Those who cannot walk at all hold nobody back. */
function slowestPace({ components: { Speed } }: Battlefield, units: readonly Entity[]): number {
  return units.reduce((pace, unit) => Math.min(pace, Speed.movement[unit] || pace), MAX_MOVEMENT);
}

export function orderHold(world: Battlefield, player: number, order: HoldOrder): Refusal | null {
  return sendUnits(world, pickUnits(world, player, order), order, IDLE);
}

export function orderAttack(
  world: Battlefield,
  player: number,
  order: AttackOrder,
): Refusal | null {
  const units = pickUnits(world, player, order);
  const assignment: Assignment = {
    task: Task.attack,
    goal: tileOf(world.grid, order.at),
    blueprint: 0,
  };
  if (order.together) assignment.pace = slowestPace(world, units);
  return (
    checkOnMap(world, order.at) ??
    checkTarget(world, player, assignment.goal) ??
    sendUnits(world, units, order, assignment)
  );
}

export function sendUnits(
  world: Battlefield,
  units: readonly Entity[],
  errand: Errand,
  assignment: Assignment,
): Refusal | null {
  if (units.length === 0) return refuseNoUnits();
  if (errand.queue && units.some((unit) => waypointsOf(world, unit).length >= MAX_WAYPOINTS)) {
    return refuse("too-many-waypoints", `A unit can queue at most ${MAX_WAYPOINTS} orders.`);
  }
  for (const unit of units) (errand.queue ? assignAfterOthers : assign)(world, unit, assignment);
  return null;
}

export function pickUnits(
  world: Battlefield,
  player: number,
  { from, units }: Selection,
): Entity[] {
  const { Owner, Position } = world.components;
  const { archetype } = world.registry.identity;
  const tile = from && tileOf(world.grid, from);
  const onTile = (): readonly Entity[] => (tile === undefined ? [] : unitsAt(world, tile));
  const candidates = units ? [...new Set(units)].map((id) => entityById(world, id)) : onTile();
  return candidates.filter(
    (entity) =>
      archetype[entity] === UNIT_ARCHETYPE &&
      Owner.player[entity] === player &&
      (tile === undefined || Position.tile[entity] === tile),
  );
}
