// Air strikes: on a building that is worth more, with its garrison, than the strike costs.
import { buildingAt, NO_ENTITY, type Tile } from "@salient/ecs-core";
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

/** Whether a garrison worth this much would make the player's building on the tile a bargain for a strike. */
export function invitesStrike(
  { world, catalogue, income }: Survey,
  tile: Tile,
  gold: number,
): boolean {
  const building = buildingAt(world, tile);
  if (!catalogue.hasStrikes || building === NO_ENTITY) return false;
  const { row, worth, isStrikeProof } =
    catalogue.buildings[world.components.Building.type[building]];
  const { strikeCost, hq } = world.rules;
  // The enemy is taken to be about as rich as the player.
  const isAffordable = income * WEIGHTS.incomeTurns >= strikeCost;
  return (
    isAffordable && row !== hq && !isStrikeProof && worth + gold > strikeCost * WEIGHTS.strikeBait
  );
}
