import { type Cell, cellOf, type Entity, idOf, type JsonObject } from "@salient/ecs-core";
import { THOUSANDTHS } from "@salient/runtime/kit";
import { movesOf, targetsOf } from "./rules/actions.ts";
import { type CampaignWorld, classOf, figuresOf, sideOf } from "./rules/world.ts";
import type { CampaignOrder } from "./schema.ts";

export type CharacterView = {
  readonly id: number;
  readonly class: string;
  readonly owner: number;
  readonly at: Cell;
  readonly rank: number;
  readonly attack: number;
  readonly defence: number;
  readonly health: number;
};

export function characterView(world: CampaignWorld, character: Entity): CharacterView {
  const { Owner, Position } = world.components;
  const { rank, attack, defence, health } = figuresOf(world, character);
  return {
    id: idOf(world, character),
    class: classOf(world, character).id,
    owner: Owner.player[character],
    at: cellOf(world.grid, Position.tile[character]),
    rank,
    attack: attack / THOUSANDTHS,
    defence: defence / THOUSANDTHS,
    health: health / THOUSANDTHS,
  };
}

export function legalOrders(world: CampaignWorld, side: number): CampaignOrder[] {
  const { grid } = world;
  const { tile } = world.components.Position;
  return sideOf(world, side).flatMap((character) => {
    const from = cellOf(grid, tile[character]);
    return [
      ...targetsOf(world, character).map(
        (target): CampaignOrder => ({ order: "attack", from, at: cellOf(grid, tile[target]) }),
      ),
      ...movesOf(world, character).map(
        (to): CampaignOrder => ({ order: "move", from, to: cellOf(grid, to) }),
      ),
    ];
  });
}

export function describeCampaign(world: CampaignWorld, viewer?: number): JsonObject {
  const { level, toMove } = world.state;
  return {
    level,
    landscape: world.levels[level - 1].id,
    toMove,
    players: campaignStandings(world),
    characters: world.characters().map((character) => characterView(world, character)),
    ...(viewer === toMove && !world.outcome && { legalOrders: legalOrders(world, viewer) }),
  };
}

export function campaignStandings(world: CampaignWorld): { score: number; characters: number }[] {
  return world.state.scores.map((score, side) => ({
    score: score / THOUSANDTHS,
    characters: sideOf(world, side).length,
  }));
}
