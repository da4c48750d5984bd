// Air strikes: on a building that is worth more, with its garrison, than the strike costs.
import { goldIn } from "./forces.ts";
import { best } from "./maths.ts";
import type { OrderWriter } from "./order-writer.ts";
import { goldOf, type Holding, type Survey } from "./survey.ts";
import { WEIGHTS } from "./weights.ts";

/** Calls a strike, or else returns the gold to put by for one. */
export function planStrike(survey: Survey, writer: OrderWriter): number {
  const { world, player, profile, turn, income, enemyBuildings, enemyStacks } = survey;
  const { strikeCost } = world.rules;
  const wait = world.state.players[player].nextStrikeTurn - turn;
  const isInSight = strikeCost <= goldOf(survey) + income * WEIGHTS.strikeSavingTurns;
  if (!survey.catalogue.hasStrikes || profile.strikeReturn === null || turn < profile.allOutFrom)
    return 0;
  if (wait > WEIGHTS.strikeSavingTurns || !isInSight) return 0;

  // Gold that nothing else can use is better spent on any target than kept.
  const isIdle = goldOf(survey) - income * WEIGHTS.idleTurns >= 2 * strikeCost;
  const least = isIdle ? 0 : strikeCost * profile.strikeReturn;
  const target = best(enemyBuildings, (building: Holding) => {
    if (building.isHq || building.kind.isStrikeProof) return -Infinity;
    const garrison = enemyStacks.filter(({ tile }) => tile === building.tile);
    const loss = building.kind.worth + goldIn(garrison);
    return loss > least ? loss : -Infinity;
  });
  if (!target) return 0;
  return writer.give({ order: "strike", at: [target.x, target.y] })
    ? 0
    : strikeCost - income * Math.max(0, wait);
}
