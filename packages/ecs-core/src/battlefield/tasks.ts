// A unit's standing order, and the waypoints queued behind it.

import type { Tile } from "../grid/grid.ts";
import { idOf } from "../world/entities.ts";
import { type Entity, FIRST_PIECE, NO_ENTITY } from "../world/world.ts";
import type { Battlefield } from "./battlefield.ts";
import { Task } from "./components.ts";
import type { Assignment } from "./state.ts";
import { buildingAt } from "./tiles.ts";

export const IDLE: Assignment = { task: Task.idle, goal: 0, blueprint: 0 };

/** Replaces all that the unit was going to do. */
export function assign(world: Battlefield, unit: Entity, assignment: Assignment): void {
  dropWaypoints(world, unit);
  begin(world, unit, assignment);
}

export function assignAfterOthers(world: Battlefield, unit: Entity, assignment: Assignment): void {
  const { Unit } = world.components;
  if (Unit.task[unit] === Task.idle) {
    begin(world, unit, assignment);
    return;
  }
  world.state.waypoints[idOf(world, unit)] = [...waypointsOf(world, unit), assignment];
  Unit.hasWaypoints[unit] = 1;
}

export function waypointsOf(world: Battlefield, unit: Entity): readonly Assignment[] {
  return world.components.Unit.hasWaypoints[unit] ? world.state.waypoints[idOf(world, unit)] : [];
}

export function dropWaypoints(world: Battlefield, unit: Entity): void {
  const { hasWaypoints } = world.components.Unit;
  if (hasWaypoints[unit]) delete world.state.waypoints[idOf(world, unit)];
  hasWaypoints[unit] = 0;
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
  return building !== NO_ENTITY && player[building] !== player[unit];
}

function begin(world: Battlefield, unit: Entity, { task, goal, blueprint }: Assignment): void {
  const { Unit, Speed } = world.components;
  // Repeating an order must not cost a slow unit the points that it has saved.
  if (Unit.task[unit] !== task || Unit.goal[unit] !== goal) Speed.saved[unit] = 0;
  world.index.taskCount[Unit.task[unit]]--;
  world.index.taskCount[task]++;
  Unit.task[unit] = task;
  Unit.goal[unit] = goal;
  Unit.blueprint[unit] = blueprint;
}
