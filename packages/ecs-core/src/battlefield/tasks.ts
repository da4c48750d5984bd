// A unit's standing order, and the waypoints queued behind it.

import type { Tile } from "../grid/grid.ts";
import { idOf } from "../world/entities.ts";
import { type Entity, FIRST_PIECE, NO_ENTITY } from "../world/world.ts";
import type { Battlefield } from "./battlefield.ts";
import { Task } from "./components.ts";
import type { Assignment } from "./state.ts";
import { areAllies } from "./teams.ts";
import { buildingAt } from "./tiles.ts";

export const IDLE: Assignment = { task: Task.idle, goal: 0, blueprint: 0 };

/** Replaces all that the unit was going to do. */
export function assign(world: Battlefield, unit: Entity, assignment: Assignment): void {
  dropPlans(world, unit);
  beginTask(world, unit, assignment);
}

export function assignAfterOthers(world: Battlefield, unit: Entity, assignment: Assignment): void {
  const { Unit } = world.components;
  if (Unit.task[unit] === Task.idle) {
    beginTask(world, unit, assignment);
    return;
  }
  world.state.waypoints[idOf(world, unit)] = [...waypointsOf(world, unit), assignment];
  Unit.hasWaypoints[unit] = 1;
}

export function waypointsOf(world: Battlefield, unit: Entity): readonly Assignment[] {
  return world.components.Unit.hasWaypoints[unit] ? world.state.waypoints[idOf(world, unit)] : [];
}

/** Forgets all that follows the unit's present task. */
export function dropPlans(world: Battlefield, unit: Entity): void {
  const { hasWaypoints } = world.components.Unit;
  if (hasWaypoints[unit]) delete world.state.waypoints[idOf(world, unit)];
  hasWaypoints[unit] = 0;
  dropExpansion(world, unit);
}

export function isExpanding(world: Battlefield, unit: Entity): boolean {
  return world.state.expanders?.[idOf(world, unit)] !== undefined;
}

export function dropExpansion(world: Battlefield, unit: Entity): void {
  const { state } = world;
  if (!state.expanders?.[idOf(world, unit)]) return;
  delete state.expanders[idOf(world, unit)];
  if (Object.keys(state.expanders).length === 0) delete state.expanders;
}

/** Goes on to the next waypoint that still makes sense. */
export function finishTask(world: Battlefield, unit: Entity): void {
  const [next = IDLE, ...later] = waypointsOf(world, unit).filter(
    ({ task, goal }) => task !== Task.attack || isTarget(world, unit, goal),
  );
  assign(world, unit, next);
  for (const assignment of later) assignAfterOthers(world, unit, assignment);
}

/** Ends the attacks on a building that has just fallen or changed hands. */
export function callOffAttacks(world: Battlefield, tile: Tile): void {
  for (const unit of unitsWithTask(world, Task.attack)) {
    if (world.components.Unit.goal[unit] === tile && !isTarget(world, unit, tile)) {
      finishTask(world, unit);
    }
  }
}

export function unitsWithTask(world: Battlefield, task: Exclude<Task, 0>): Entity[] {
  const tasks = world.components.Unit.task;
  const wanted = world.index.taskCount[task];
  const found: Entity[] = [];
  for (let unit = FIRST_PIECE; found.length < wanted; unit++) {
    if (tasks[unit] === task) found.push(unit);
  }
  return found;
}

function isTarget(world: Battlefield, unit: Entity, tile: Tile): boolean {
  const building = buildingAt(world, tile);
  const { player } = world.components.Owner;
  return building !== NO_ENTITY && !areAllies(world, player[unit], player[building]);
}

/** Sets the present task, and leaves those that follow it. */
export function beginTask(world: Battlefield, unit: Entity, assignment: Assignment): void {
  const { task, goal, blueprint, pace = 0 } = assignment;
  const { Unit, Speed, Marching } = world.components;
  // Repeating an order must not cost a slow unit the points that it has saved.
  if (Unit.task[unit] !== task || Unit.goal[unit] !== goal) {
    const keeps = world.traits.keepProgress && task !== Task.idle;
    Speed.saved[unit] = keeps ? Math.min(Speed.saved[unit], dearestStep(world, unit)) : 0;
  }
  world.index.taskCount[Unit.task[unit]]--;
  world.index.taskCount[task]++;
  Unit.task[unit] = task;
  Unit.goal[unit] = goal;
  Unit.blueprint[unit] = blueprint;
  Marching.pace[unit] = pace;
}

function dearestStep({ traits, components }: Battlefield, unit: Entity): number {
  return Math.max(...traits.classes[traits.units[components.Unit.type[unit]].class].moveCost);
}
