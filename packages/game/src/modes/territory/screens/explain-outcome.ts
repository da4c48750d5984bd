import {
  type Battlefield,
  dominationScore,
  hqHealth,
  playersStillIn,
  teamTotals,
  territoryScores,
  totalValues,
} from "@salient/ecs-core";
import { isFriend, teammatesOf, teamName } from "./command/sides.ts";
import { counted, figure, playerName, points } from "./words.ts";

export function explainOutcome(world: Battlefield): string {
  const { winner = null, reason } = world.outcome ?? {};
  if (winner === null) return "The match is undecided.";
  const name = teamName(world, winner);
  const hq = world.rules.buildings[world.rules.hq].name;
  const last = world.players > 2 ? `The last rival ${hq}` : `${playerName(1 - winner)}'s ${hq}`;
  const health = teamTotals(world, hqHealth(world));
  const opening = health.some((hp) => hp > 0) ? "Time ran out" : `Every ${hq} had fallen`;
  const land = teamTotals(world, territoryScores(world));
  const rivals = playersStillIn(world).filter((player) => !isFriend(world, winner, player));
  const levelOnLand = rivals.filter((player) => land[player] === land[winner]);
  const levelOnHq = levelOnLand.filter((player) => health[player] === health[winner]);
  const margin = (scores: number[], among: number[], write = figure): string =>
    `${write(scores[winner])} to ${write(Math.max(...among.map((player) => scores[player])))}`;

  switch (reason) {
    case "hq-destroyed":
      return `${last} was destroyed in turn ${world.turnsPlayed}.`;
    case "hq-captured":
      return `${last} was captured in turn ${world.turnsPlayed}.`;
    case "domination": {
      const goal = figure(dominationScore(world) ?? 0);
      const span = counted(world.traits.domination?.turns ?? 0, "turn");
      return `${name} dominated the map, holding ${goal} territory or more for ${span}. It ended ${margin(land, rivals)} in turn ${world.turnsPlayed}.`;
    }
    case "territory":
      return `${opening}, and ${name} held the most territory: ${margin(land, rivals)}.`;
    case "hq-health":
      return `${opening} with territory level, and ${name}'s ${hq} had more hit points: ${margin(health, levelOnLand, points)}.`;
    case "value":
      return `${opening} with territory and ${hq} health level, and ${name} ${teammatesOf(world, winner).length > 1 ? "were" : "was"} worth more in gold, units and buildings: ${margin(teamTotals(world, totalValues(world)), levelOnHq)}.`;
    case "coin":
      return `${opening} with territory, ${hq} health and wealth all level, so a coin chose ${name}.`;
    default:
      return `${name} won in turn ${world.turnsPlayed}, by the rule "${reason}".`;
  }
}
