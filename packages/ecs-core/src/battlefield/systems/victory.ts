import { NOBODY } from "../../players.ts";
import { randomItem } from "../../world/random.ts";
import { currentTurn, type Outcome } from "../../world/world.ts";
import type { Battlefield } from "../battlefield.ts";
import { removeBuilding, removeUnit, transferBuilding } from "../pieces.ts";
import { dominationScore, hqHealth, territoryScores, totalValues } from "../scores.ts";
import { teamTotals } from "../teams.ts";
import { buildingTypeOf } from "../tiles.ts";

const TIE_BREAKS = [
  { reason: "territory", measure: territoryScores },
  { reason: "hq-health", measure: hqHealth },
  { reason: "value", measure: totalValues },
];

export function playersStillIn({ state }: Battlefield): number[] {
  return state.players.map((_, player) => player).filter((player) => !state.players[player].isOut);
}

/**
 * A team wins or loses as one, and its first player stands for it in the outcome. `standing` says
 * of each player whether they are still in the fight: by default, whether they have an HQ.
 */
export function victory(
  world: Battlefield,
  standing: readonly boolean[] = hqHealth(world).map((hp) => hp > 0),
): void {
  const contenders = playersStillIn(world);
  const survivors = teamsOf(
    world,
    contenders.filter((player) => standing[player]),
  );
  const dominant = countDominance(world, survivors);
  if (survivors.length === 1) {
    world.outcome = { winner: survivors[0], reason: world.state.lastHqLoss };
  } else if (dominant.length > 0) {
    // Buildings count for more than their tiles, so two teams can both hold over a half.
    world.outcome = { winner: compare(world, dominant).winner, reason: "domination" };
  } else if (survivors.length === 0 || currentTurn(world) >= world.rules.turnLimit) {
    world.outcome = compare(world, teamsOf(world, contenders));
  } else {
    for (const player of contenders) if (!standing[player]) eliminate(world, player);
  }
}

function teamsOf({ teams, hasTeams }: Battlefield, players: number[]): number[] {
  return hasTeams ? [...new Set(players.map((player) => teams[player]))] : players;
}

/** Counts this turn for those who hold the share, and returns those who have held it long enough. */
function countDominance(world: Battlefield, survivors: readonly number[]): number[] {
  const {
    state,
    traits: { domination },
  } = world;
  if (!domination) return [];
  const needed = dominationScore(world) ?? 0;
  const turns = teamTotals(world, territoryScores(world)).map((score, player) =>
    score >= needed ? (state.dominance?.[player] ?? 0) + 1 : 0,
  );
  state.dominance = turns;
  return survivors.filter((player) => turns[player] >= domination.turns);
}

function compare(world: Battlefield, contenders: readonly number[]): Outcome {
  let leaders = contenders;
  for (const { reason, measure } of TIE_BREAKS) {
    const scores = teamTotals(world, measure(world));
    const best = Math.max(...leaders.map((player) => scores[player]));
    leaders = leaders.filter((player) => scores[player] === best);
    if (leaders.length === 1) return { winner: leaders[0], reason };
  }
  return { winner: randomItem(world.random, leaders), reason: "coin" };
}

/** Takes a player out of a match that the others play on. */
export function eliminate(world: Battlefield, player: number): void {
  const { Owner } = world.components;
  world.state.players[player].isOut = true;
  world.events?.push({ type: "eliminated", owner: player });
  for (const unit of world.units()) if (Owner.player[unit] === player) removeUnit(world, unit);
  for (const building of world.buildings()) {
    if (Owner.player[building] !== player) continue;
    const canBeCaptured = buildingTypeOf(world, building).captureTurns !== null;
    if (canBeCaptured) transferBuilding(world, building, NOBODY);
    else removeBuilding(world, building, "abandoned");
  }
}
