import { type Battlefield, currentTurn } from "@salient/ecs-core";
import type { Trigger } from "../schema/mission.ts";
import { perform } from "./actions.ts";
import { countHolds, read } from "./conditions.ts";
import { hasMission, type MissionWorld } from "./mission.ts";
import { forgetAbsent } from "./pieces.ts";

/** The mission's step of a turn. Objectives are judged before the triggers, and again after. */
export function triggers(world: Battlefield): void {
  if (!hasMission(world) || world.state.mission.isView) return;
  const { fired } = world.state.mission;
  const turn = currentTurn(world);
  countHolds(world);
  judgeObjectives(world);
  for (const [index, trigger] of world.mission.triggers.entries()) {
    if (!isReady(trigger, fired[index], turn) || !read(world, trigger.when).isMet) continue;
    fired[index] = turn;
    for (const action of trigger.then) perform(world, action);
    if (world.outcome) break;
  }
  judgeObjectives(world);
  forgetAbsent(world);
}

function isReady({ repeat }: Trigger, firedIn: number, turn: number): boolean {
  return firedIn === 0 || (Boolean(repeat) && turn - firedIn >= Number(repeat));
}

function judgeObjectives(world: MissionWorld): void {
  for (const [index, { done, failed }] of world.mission.objectives.entries()) {
    const objective = world.state.mission.objectives[index];
    if (objective.status !== "open") continue;
    const reading = done && read(world, done);
    if (reading?.progress) objective.progress = reading.progress;
    if (failed && read(world, failed).isMet) objective.status = "failed";
    else if (reading?.isMet) objective.status = "done";
  }
}
