import { perWorld } from "../../../world/per-world.ts";
import { type Entity, NO_ENTITY } from "../../../world/world.ts";
import type { Battlefield } from "../../battlefield.ts";
import { Task } from "../../components.ts";
import { buildNow } from "../../orders/build.ts";
import { reserveOf } from "../../orders/expansion.ts";
import { beginTask, finishTask, IDLE, isExpanding } from "../../tasks.ts";
import { buildingAt } from "../../tiles.ts";
import type { March } from "./march.ts";

/** 1 on the tiles where a unit has stopped that is still on its way. */
const passingOf = perWorld((world: Battlefield) => new Uint8Array(world.ground.moveCost.length));

/** Ends the orders of the units that have reached their goal, or have settled beside a full one. */
export function completeErrands(world: Battlefield, marches: readonly March[]): void {
  const isPassedThrough = passingOf(world).fill(0);
  const ended: March[] = [];
  for (const march of marches) {
    if (isOver(march)) ended.push(march);
    else isPassedThrough[march.route[march.steps]] = 1;
  }
  for (const { unit, path, route, steps } of ended) {
    const task = world.components.Unit.task[unit];
    const end = path[path.length - 1];
    // A goal that is full of passers-by will soon have room.
    if (task === Task.attack || (route[steps] !== end && isPassedThrough[end])) continue;
    if (task === Task.build) buildOnArrival(world, unit);
    else finishTask(world, unit);
  }
}

function isOver({ ending, isSaving, contact, steps, path, route }: March): boolean {
  const hasHaltedToFire = contact > 0 && route === path && steps < path.length - 1;
  return ending === "arrived" && !isSaving && !hasHaltedToFire;
}

function buildOnArrival(world: Battlefield, unit: Entity): void {
  const { Unit, Owner } = world.components;
  const owner = Owner.player[unit];
  const at = Unit.goal[unit];
  const buildingType = Unit.blueprint[unit];
  const standing = buildingAt(world, at);
  const isDone = standing !== NO_ENTITY && Owner.player[standing] === owner;
  const refusal = isDone ? null : buildNow(world, owner, buildingType, at, reserveOf(world, unit));
  // Builders wait on the site until the gold is there.
  if (refusal?.code === "not-enough-gold") return;
  if (isExpanding(world, unit)) {
    beginTask(world, unit, IDLE);
    return;
  }
  if (refusal) {
    world.events?.push({ type: "build-failed", at, buildingType, owner, reason: refusal.reason });
  }
  finishTask(world, unit);
}
