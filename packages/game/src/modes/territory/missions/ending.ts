// How a mission ends.
import {
  areAllies,
  type Battlefield,
  currentTurn,
  eliminate,
  hqHealth,
  playersStillIn,
  teamOf,
  victory as usualVictory,
} from "@salient/ecs-core";
import { actionsOf, hasMission, type Mission, type MissionWorld } from "./mission.ts";
import { findUnits } from "./pieces.ts";

export function win(world: MissionWorld, player: number): void {
  world.outcome ??= { winner: teamOf(world, player), reason: "objective" };
}

/** These players are out, and their allies with them. */
export function lose(world: MissionWorld, losers: readonly number[]): void {
  if (world.outcome) return;
  const isLoser = (player: number): boolean =>
    losers.some((loser) => areAllies(world, loser, player));
  const players = playersStillIn(world);
  const left = players.filter((player) => !isLoser(player));
  if (left.length === 0) world.outcome = { winner: null, reason: "objective" };
  else if (left.every((player) => areAllies(world, left[0], player))) win(world, left[0]);
  else for (const player of players.filter(isLoser)) eliminate(world, player);
}

/** The last step of a turn. In a mission the objectives come before the usual rules. */
export function victory(world: Battlefield): void {
  if (!hasMission(world)) {
    usualVictory(world);
    return;
  }
  decideByObjectives(world);
  if (!world.outcome) decideByRules(world);
  if (world.outcome) creditWinner(world, world.outcome.winner);
}

function decideByObjectives(world: MissionWorld): void {
  const { mission, state } = world;
  const required = mission.objectives
    .map((objective, index) => ({ ...objective, ...state.mission.objectives[index], index }))
    .filter(({ optional, player }) => !optional && !state.players[player].isOut);
  const losers = required.filter(({ status }) => status === "failed").map(({ player }) => player);
  if (losers.length > 0) lose(world, losers);
  const goals = required.filter(({ index }) => !isToBeKept(mission, index));
  const winner = playersStillIn(world).find((side) => {
    const own = goals.filter(({ player }) => areAllies(world, side, player));
    return own.length > 0 && own.every(({ status }) => status === "done");
  });
  if (winner !== undefined) win(world, winner);
}

function decideByRules(world: MissionWorld): void {
  const { hasUsualVictory, needsHq } = world.mission;
  if (!hasUsualVictory) {
    const isTimeUp = currentTurn(world) >= world.rules.turnLimit;
    if (isTimeUp) world.outcome = { winner: null, reason: "turn-limit" };
    return;
  }
  const standing = hqHealth(world).map(
    (hp, player) => hp > 0 || (!needsHq[player] && hasArmy(world, player)),
  );
  const fallen = playersStillIn(world).filter((player) => !standing[player]);
  usualVictory(world, standing);
  const { outcome } = world;
  if (outcome?.reason === world.state.lastHqLoss && !fallen.some((player) => needsHq[player])) {
    world.outcome = { ...outcome, reason: "wiped-out" };
  }
}

/** Whether the player has units, or a trigger may yet bring some. */
function hasArmy(world: MissionWorld, player: number): boolean {
  const { fired } = world.state.mission;
  const pending = world.mission.triggers.filter(({ repeat }, index) => repeat || !fired[index]);
  return (
    findUnits(world, { player }).length > 0 ||
    actionsOf(pending).some(({ spawn, owner }) => spawn?.owner === player || owner?.to === player)
  );
}

function canBeDone({ objectives, triggers }: Mission, index: number): boolean {
  const { id, done } = objectives[index];
  return Boolean(done || (id && actionsOf(triggers).some(({ complete }) => complete === id)));
}

/** Such as "Keep the general alive", which can only fail. */
function isToBeKept(mission: Mission, index: number): boolean {
  const { id, failed } = mission.objectives[index];
  const canFail = failed || (id && actionsOf(mission.triggers).some(({ fail }) => fail === id));
  return Boolean(canFail) && !canBeDone(mission, index);
}

/** What nothing else could mark as done is done by winning. */
function creditWinner(world: MissionWorld, winner: number | null): void {
  const { mission, state } = world;
  for (const [index, objective] of state.mission.objectives.entries()) {
    const isWinners = winner !== null && areAllies(world, winner, mission.objectives[index].player);
    if (isWinners && objective.status === "open" && !canBeDone(mission, index)) {
      objective.status = "done";
    }
  }
}
