// What several orders check, and how they word a refusal.

import { type Cell, NO_TILE, type Tile, tileOf } from "../../grid/grid.ts";
import type { Refusal } from "../../match/mode.ts";
import { currentTurn, type Entity, NO_ENTITY } from "../../world/world.ts";
import type { Battlefield } from "../battlefield.ts";
import { areAllies } from "../teams.ts";
import { buildingAt } from "../tiles.ts";

export function refuse(code: string, reason: string): Refusal {
  return { code, reason };
}

export function refuseNoUnits(): Refusal {
  return refuse("no-units", "The order picks none of your units.");
}

export function checkOnMap({ grid }: Battlefield, cell: Cell): Refusal | null {
  if (tileOf(grid, cell) !== NO_TILE) return null;
  return refuse(
    "off-map",
    `[${cell.join(", ")}] is not on the ${grid.width} x ${grid.height} map.`,
  );
}

export function checkGold(
  world: Battlefield,
  player: number,
  price: number,
  purchase: string,
): Refusal | null {
  const { gold } = world.state.players[player];
  if (gold >= price) return null;
  return refuse("not-enough-gold", `${purchase} costs ${price} gold, and you have ${gold}.`);
}

export function refuseUnknownType(
  kind: string,
  id: string,
  rows: readonly { readonly id: string }[],
): Refusal {
  const known = rows.map((row) => row.id).join(", ");
  return refuse("unknown-type", `There is no ${kind} "${id}". The ${kind}s are ${known}.`);
}

/** An order sees the other players' pieces as they stood when the turn began. */
export function isSeenBy(world: Battlefield, building: Entity, player: number): boolean {
  const { Building, Owner } = world.components;
  return Owner.player[building] === player || Building.builtInTurn[building] < currentTurn(world);
}

/** Whether the player may aim an attack or an air strike at this tile. */
export function checkTarget(world: Battlefield, player: number, tile: Tile): Refusal | null {
  const building = buildingAt(world, tile);
  if (building === NO_ENTITY || !isSeenBy(world, building, player)) {
    return refuse("no-building", "There is no building there.");
  }
  if (world.components.Owner.player[building] === player) {
    return refuse("own-building", "That building is your own.");
  }
  if (areAllies(world, player, world.components.Owner.player[building])) {
    return refuse("allied-building", "That building is your ally's.");
  }
  return null;
}
