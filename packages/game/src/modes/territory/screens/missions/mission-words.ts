import { areAllies, type Battlefield, playersStillIn } from "@salient/ecs-core";
import { hasMission, type MissionWorld } from "../../missions/mission.ts";
import { objectivesFor, type ShownObjective } from "../../missions/report.ts";
import { counted, figure, playerName } from "../words.ts";

/** Such as "3/10", "2 left", or for one that has only a deadline, "5 turns". */
export function progressText(world: MissionWorld, shown: ShownObjective): string {
  const { index, status, progress } = shown;
  if (status !== "open") return "";
  if (progress?.goal === undefined && progress) return `${figure(progress.value)} left`;
  if (progress?.goal && progress.goal > 1)
    return `${figure(progress.value)}/${figure(progress.goal)}`;
  // It fails at the end of that turn, so the one before is the last that will do.
  const deadline = world.mission.objectives[index].failed?.turn;
  return deadline ? counted(Math.max(0, deadline - 1 - world.turnsPlayed), "turn") : "";
}

/** A sentence on an outcome that only a mission can have. */
export function explainMissionOutcome(world: Battlefield): string | undefined {
  if (!hasMission(world) || !world.outcome) return undefined;
  const { winner, reason } = world.outcome;
  const when = `in turn ${world.turnsPlayed}`;
  if (reason === "turn-limit") return `Time ran out ${when}, with the mission undecided.`;
  if (winner === null) return `Every side failed ${when}.`;
  const rivals = playersStillIn(world).filter((player) => !areAllies(world, winner, player));
  if (reason === "wiped-out") return `${playerName(rivals[0])}'s last unit fell ${when}.`;
  if (reason !== "objective") return undefined;
  const failed = objectivesFor(world)
    .filter(({ status }) => status === "failed")
    .map(({ index }) => world.mission.objectives[index])
    .find(({ optional, player }) => !optional && rivals.includes(player));
  return failed
    ? `${playerName(failed.player)} failed an objective ${when}.`
    : `${playerName(winner)} won the mission ${when}.`;
}
