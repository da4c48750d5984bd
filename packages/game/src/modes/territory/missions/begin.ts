import { type Battlefield, type Entity, hqHealth, type Problem } from "@salient/ecs-core";
import type { TerritorySetup } from "../schema/setup.ts";
import { checkMission } from "./check-mission.ts";
import { read } from "./conditions.ts";
import { compileMission, type MissionState, type MissionWorld } from "./mission.ts";
import { enrol } from "./pieces.ts";

export type NamedPiece = readonly [name: string, piece: Entity];

/** Gives a new world its mission, unless that has problems, which it returns. */
export function beginMission(
  world: Battlefield,
  setup: TerritorySetup,
  named: readonly NamedPiece[],
): Problem[] {
  const needsHq = hqHealth(world).map((hp) => hp > 0);
  const mission = compileMission(setup, needsHq);
  const problems = checkMission(world, mission, setup.bots ?? []);
  if (problems.length > 0) return problems;
  const state: MissionState = {
    fired: mission.triggers.map(() => 0),
    held: mission.holds.map(() => 0),
    objectives: mission.objectives.map(({ hidden }) => ({ status: hidden ? "hidden" : "open" })),
    groups: mission.names.map(() => ({ total: 0, members: [] })),
    stances: [...(setup.bots ?? []).keys()],
  };
  Object.assign(world.state, { mission: state });
  const begun = Object.assign(world, { mission }) as MissionWorld;
  for (const [name, piece] of named) enrol(begun, name, piece);
  for (const [index, { done, hidden }] of mission.objectives.entries()) {
    // Read as at the end of turn 0, so that no turn counts before it is played.
    const progress = done && !hidden && read({ ...begun, turnsPlayed: -1 }, done).progress;
    if (progress) state.objectives[index].progress = progress;
  }
  return [];
}
