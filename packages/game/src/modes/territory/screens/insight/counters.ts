// The counters between units, as the cards, the inspector and the coach tell them.
import { type Battlefield, type BattleRules, type Entity, WHOLE } from "@salient/ecs-core";
import { byType, leastBy } from "../command/pieces.ts";
import { recruitsOf } from "../command/roster.ts";
import { duel } from "./duel.ts";

/** A duel that is closer than this counts as even. */
const CLEAR_WIN = 0.15;
const CLOSE = 0.1;
/** Every pair has to fight, and a longer chart could not be read. */
const MOST_TYPES = 12;

export type Matchup = "beats" | "even" | "loses";

/** Whether the rules mean units to counter one another. Where they do not, nothing is said of it. */
export function hasCounters({ units }: BattleRules): boolean {
  return units.some(({ versus }) => versus?.some((multiplier) => multiplier !== WHOLE));
}

/** The rows of the unit table that are compared. */
export function contenders(rules: BattleRules): number[] {
  if (!hasCounters(rules)) return [];
  return [...rules.units.keys()].slice(0, MOST_TYPES);
}

export function matchup(rules: BattleRules, one: number, other: number): Matchup {
  const margin = duel(rules, one, other);
  if (Math.abs(margin) < CLEAR_WIN) return "even";
  return margin > 0 ? "beats" : "loses";
}

/** The types against which `type` has this result, the clearest first. */
export function rivalsOf(rules: BattleRules, type: number, result: Matchup): number[] {
  const clarity = (other: number): number => Math.abs(duel(rules, type, other));
  return contenders(rules)
    .filter((other) => other !== type && matchup(rules, type, other) === result)
    .sort((a, b) => clarity(b) - clarity(a));
}

/** What the player could recruit that does best against these units, if anything beats them. */
export function counterTo(
  world: Battlefield,
  player: number,
  enemies: readonly Entity[],
): number | undefined {
  const { rules } = world;
  if (!hasCounters(rules)) return undefined;
  const parts = byType(world, enemies).map(([type, { length }]) => ({
    type,
    worth: length * Math.max(1, rules.units[type].cost),
  }));
  const total = parts.reduce((sum, { worth }) => sum + worth, 0);
  const edge = (row: number): number =>
    parts.reduce((sum, { type, worth }) => sum + (worth * duel(rules, row, type)) / total, 0);
  // Of two that do about as well, the one whose card says "strong against" is the clearer advice.
  const main = leastBy(parts, ({ worth }) => -worth)?.type ?? 0;
  const isMadeForIt = (row: number): boolean =>
    world.traits.units[row].versus[world.traits.units[main].class] > WHOLE;
  const best = leastBy(
    recruitsOf(world, player).slice(0, MOST_TYPES),
    (row) => -edge(row) - (isMadeForIt(row) ? CLOSE : 0),
  );
  return best !== undefined && edge(best) >= CLEAR_WIN ? best : undefined;
}
