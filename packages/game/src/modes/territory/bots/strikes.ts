import { cellOf, currentTurn, NOBODY, unitsAt } from "@salient/ecs-core";
import type { Desk } from "./desk.ts";
import { best, sumOf, unitTypeOf, worthOf } from "./strength.ts";
import { type Holding, isInSight, type Survey } from "./survey.ts";

/** Calls an air strike if a target is worth it. Returns the gold to put by for one that is near. */
export function planStrike(survey: Survey, desk: Desk): number {
  const { world, player, profile, otherBuildings, income } = survey;
  const { strikeCost } = world.rules;
  const turn = currentTurn(world);
  if (profile.strikeReturn === null || turn < profile.allOutFrom) return 0;
  const wait = Math.max(0, world.state.players[player].nextStrikeTurn - turn);
  if (!isInSight(survey, strikeCost) || wait * income > strikeCost) return 0;

  const targets = otherBuildings.filter(({ isHq, owner }) => !isHq && owner !== NOBODY);
  const target = best(targets, (holding) => harmOf(survey, holding));
  if (!target || harmOf(survey, target) < strikeCost * profile.strikeReturn) return 0;
  return desk.give({ order: "strike", at: cellOf(world.grid, target.tile) }) ? 0 : strikeCost;
}

/** In gold. Whoever stands there dies, so the player's own units count against it. */
function harmOf({ world, player }: Survey, { tile, type }: Holding): number {
  const garrison = sumOf(unitsAt(world, tile), (unit) => {
    const { cost } = unitTypeOf(world, unit);
    return world.components.Owner.player[unit] === player ? -cost - worthOf(type) : cost;
  });
  return worthOf(type) + garrison;
}
