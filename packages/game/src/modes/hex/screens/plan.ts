import {
  type Cell,
  cellOf,
  type Entity,
  NO_ENTITY,
  neighbours,
  type Refusal,
  type Tile,
  tileOf,
} from "@salient/ecs-core";
import { bestOf } from "@salient/runtime/kit";
import { rangeOf, refuseDestination, unitAt } from "../rules/orders.ts";
import type { HexWorld } from "../rules/world.ts";
import type { HexOrder } from "../schema.ts";

/** The first two of a turn's three clicks: the unit, and then where it goes. */
export interface Plan {
  readonly from: Cell;
  readonly to?: Cell;
}

/** What a click on a cell would do. */
export type Step =
  | { readonly kind: "plan"; readonly plan: Plan }
  | { readonly kind: "order"; readonly order: HexOrder }
  | { readonly kind: "refuse"; readonly reason: Refusal["reason"] };

export function unitOn(world: HexWorld, cell: Cell): Entity {
  return unitAt(world, tileOf(world.grid, cell));
}

export function enemiesBeside(world: HexWorld, player: number, cell: Cell): Tile[] {
  return neighbours(world.grid, tileOf(world.grid, cell)).filter((tile) => {
    const unit = unitAt(world, tile);
    return unit !== NO_ENTITY && world.components.Owner.player[unit] !== player;
  });
}

/** The nearest cell from which the unit could attack a tile this turn. */
export function standFor(world: HexWorld, unit: Entity, target: Tile): Cell | null {
  const range = rangeOf(world, unit);
  const stands = neighbours(world.grid, target).filter((tile) => range.has(tile));
  const [nearest] = bestOf(stands, 1, (tile) => -(range.get(tile)?.steps ?? 0));
  return nearest === undefined ? null : cellOf(world.grid, nearest);
}

export function nextStep(world: HexWorld, player: number, plan: Plan | null, cell: Cell): Step {
  const tile = tileOf(world.grid, cell);
  if (plan?.to) {
    const attack = enemiesBeside(world, player, plan.to).includes(tile) ? { attack: cell } : {};
    return { kind: "order", order: { order: "move", from: plan.from, to: plan.to, ...attack } };
  }
  const occupant = unitAt(world, tile);
  const selected = plan ? unitOn(world, plan.from) : NO_ENTITY;
  const isOther = occupant !== NO_ENTITY && occupant !== selected;
  if (isOther && world.components.Owner.player[occupant] === player) {
    return { kind: "plan", plan: { from: cell } };
  }
  if (!plan) return { kind: "refuse", reason: "Choose one of your own units first." };
  if (isOther) {
    const to = standFor(world, selected, tile);
    if (to) return { kind: "plan", plan: { from: plan.from, to } };
    return { kind: "refuse", reason: "This unit cannot get next to that enemy in one turn." };
  }
  const refusal = refuseDestination(world, selected, cell);
  if (refusal) return { kind: "refuse", reason: refusal.reason };
  return { kind: "plan", plan: { from: plan.from, to: cell } };
}
