import { perWorld } from "../../../world/per-world.ts";
import { type Entity, NO_ENTITY } from "../../../world/world.ts";
import type { Battlefield } from "../../battlefield.ts";
import { Task } from "../../components.ts";
import { buildNow } from "../../orders/build.ts";
import { isPrize, reserveOf } from "../../orders/expansion.ts";
import { beginTask, finishTask, IDLE, isExpanding } from "../../tasks.ts";
import { buildingAt } from "../../tiles.ts";
import { Ending, type Marches } from "./marches.ts";

/** 1 on the tiles where a unit has stopped that is still on its way. */
const passingOf = perWorld((world: Battlefield) => new Uint8Array(world.ground.moveCost.length));

/** Ends the orders of the units that have reached their goal, or have settled beside a full one. */
export function completeErrands(world: Battlefield, marches: Marches, player: number): void {
  const [first, last] = [marches.first[player], marches.first[player + 1] - 1];
  const ended: number[] = [];
  for (let march = first; march <= last; march++) if (isOver(marches, march)) ended.push(march);
  if (ended.length === 0) return;

  const isPassedThrough = passingOf(world).fill(0);
  for (let march = first; march <= last; march++) {
    if (!isOver(marches, march)) isPassedThrough[marches.stop[march]] = 1;
  }
  for (const march of ended) {
    const unit = marches.unit[march];
    const task = world.components.Unit.task[unit];
    const end = marches.tiles[marches.path[march] + marches.pathSteps[march]];
    // A goal that is full of passers-by will soon have room.
    if (task === Task.attack || (marches.stop[march] !== end && isPassedThrough[end])) continue;
    if (task === Task.build) buildOnArrival(world, unit);
    else finishTask(world, unit);
  }
}

function isOver(marches: Marches, march: number): boolean {
  if (marches.ending[march] !== Ending.arrived || marches.isSaving[march]) return false;
  const isOnPath = marches.route[march] === marches.path[march];
  const hasHaltedToFire =
    marches.contact[march] > 0 && isOnPath && marches.steps[march] < marches.pathSteps[march];
  return !hasHaltedToFire;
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
    // One who has come to capture a building waits in it until it is taken.
    const isCapturing = isPrize(world, at) && world.components.Position.tile[unit] === at;
    if (!isCapturing) beginTask(world, unit, IDLE);
    return;
  }
  if (refusal) {
    world.events?.push({ type: "build-failed", at, buildingType, owner, reason: refusal.reason });
  }
  finishTask(world, unit);
}
