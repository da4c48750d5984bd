// Air strikes: on a building that is worth more, with its garrison, than the strike costs.
import { buildingAt, NO_ENTITY, type Tile } from "@salient/ecs-core";
import type { BuildingKind } from "./catalogue.ts";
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

/** Whether a building of this kind, with a garrison worth so much, would be a bargain for an enemy's strike. */
export function isBait(survey: Survey, kind: BuildingKind, garrison: number): boolean {
  const { world, catalogue, income, turn, enemyBuildings } = survey;
  const { strikeCost, hq } = world.rules;
  if (!catalogue.hasStrikes || kind.row === hq || kind.isStrikeProof) return false;
  // The enemy is taken to be about as rich as the player.
  const isAffordable = income * WEIGHTS.incomeTurns >= strikeCost;
  if (!isAffordable || kind.worth + garrison <= strikeCost * WEIGHTS.strikeBait) return false;
  return enemyBuildings.some(({ owner }) => world.state.players[owner].nextStrikeTurn <= turn + 2);
}

/** The same for the building on a tile, if there is one. */
export function invitesStrike(survey: Survey, tile: Tile, garrison: number): boolean {
  const { world, catalogue } = survey;
  const building = buildingAt(world, tile);
  return (
    building !== NO_ENTITY &&
    isBait(survey, catalogue.buildings[world.components.Building.type[building]], garrison)
  );
}
