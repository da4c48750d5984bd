import { currentTurn, despawn, idOf, type System } from "@salient/ecs-core";
import { drawAtTurnLimit } from "@salient/runtime/kit";
import { fireSystem } from "./firing.ts";
import { moveSystem } from "./movement.ts";
import { setPlan } from "./orders.ts";
import { musterSystem } from "./teams.ts";
import { cellOfPawn, type FirefightWorld, HOLD, teamOf, teamsInPlay } from "./world.ts";

export const ROUND: readonly System<FirefightWorld>[] = [
  musterSystem,
  fireSystem,
  moveSystem,
  casualtySystem,
  restSystem,
  victorySystem,
];

/** A team that resigns leaves the field, and is nobody's kill. */
export function withdraw(world: FirefightWorld, team: number): void {
  world.state.recruits[team] = null;
  for (const pawn of teamOf(world, team)) {
    world.events?.push({
      type: "fell",
      pawn: idOf(world, pawn),
      team,
      at: cellOfPawn(world, pawn),
    });
    despawn(world, pawn);
  }
}

function casualtySystem(world: FirefightWorld): void {
  const { Health, Owner } = world.components;
  const { shots, kills } = world.state;
  for (const pawn of world.pawns()) {
    if (Health.hp[pawn] > 0) continue;
    const id = idOf(world, pawn);
    const team = Owner.player[pawn];
    const killers = new Set(shots.filter(({ hit }) => hit === id).map((shot) => shot.team));
    for (const killer of killers) if (killer !== team) kills[killer]++;
    world.events?.push({ type: "fell", pawn: id, team, at: cellOfPawn(world, pawn) });
    despawn(world, pawn);
  }
}

function restSystem(world: FirefightWorld): void {
  for (const pawn of world.pawns()) setPlan(world, pawn, HOLD, [0, 0]);
  world.events?.push({ type: "round-over", round: currentTurn(world) });
}

function victorySystem(world: FirefightWorld): void {
  const teams = teamsInPlay(world);
  if (teams.length === 1) world.outcome = { winner: teams[0], reason: "last-team" };
  else if (teams.length === 0) world.outcome = { winner: null, reason: "no-survivors" };
  drawAtTurnLimit(world, world.tables.rules.roundLimit);
}
