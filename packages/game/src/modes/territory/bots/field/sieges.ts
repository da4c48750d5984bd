// Stacks with nothing better to shoot at raze the buildings in their reach.
import { headcountAt } from "@salient/ecs-core";
import { detach, type Stack } from "../forces.ts";
import type { Missions } from "../mission.ts";
import { enoughFor, harmTo, isInReach } from "../offence.ts";
import { depthOf, type Holding, mayAttack, type Survey } from "../survey.ts";
import { WEIGHTS } from "../weights.ts";
import { isSuited } from "./hunts.ts";

/** Gives each building as many as bring it down this turn. Those are split off, and join `missions`. */
export function laySieges(survey: Survey, idle: readonly Stack[], missions: Missions): Set<Stack> {
  const sieges = new Set<Stack>();
  const urgency = ({ kind, hp }: Holding): number => kind.worth / hp;
  const targets = survey.enemyBuildings
    .filter((it) => idle.some((stack) => isInReach(stack, it)) && isWorthRazing(survey, it))
    .sort((a, b) => urgency(b) - urgency(a));
  for (const target of targets) {
    const able = idle.filter(
      (it) =>
        it.units.length > 0 &&
        !sieges.has(it) &&
        isInReach(it, target) &&
        isSuited(it.kind, it.kind.siegeDamage),
    );
    const longest = target.isHq ? WEIGHTS.longestHqSiege : WEIGHTS.longestSiege;
    if (harmTo(target, able) * longest < target.hp) continue;
    const party: Stack[] = [];
    for (const stack of able) {
      if (harmTo(target, party) >= target.hp) break;
      const count = enoughFor(target, party, stack);
      party.push(count < stack.units.length ? detach(stack, count) : stack);
    }
    for (const stack of party) {
      sieges.add(stack);
      missions.set(stack, { task: "attack", goal: target, slack: 0 });
    }
  }
  return sieges;
}

/** A building that the player could take is worth more standing, and empty cover is not worth the time. */
export function isWorthRazing(survey: Survey, building: Holding): boolean {
  const { kind, isHq, tile } = building;
  if (!mayAttack(survey, kind)) return false;
  if (isHq) return true;
  if (kind.type.captureTurns !== null) return depthOf(survey, building) > WEIGHTS.prizeDepth;
  return (
    kind.income > 0 ||
    kind.type.territoryRadius > 0 ||
    kind.type.recruits ||
    headcountAt(survey.world, tile) > 0
  );
}
