import { NOBODY } from "../../players.ts";
import type { Battlefield } from "../battlefield.ts";
import { removeBuilding, transferBuilding } from "../pieces.ts";
import { areAllies } from "../teams.ts";
import { buildingTypeOf, occupantAt } from "../tiles.ts";

export function capture(world: Battlefield): void {
  const { Position, Owner, Building } = world.components;
  const captures = (type: number): boolean => world.traits.units[type].captures;
  for (const building of world.buildings()) {
    const { captureTurns } = buildingTypeOf(world, building);
    if (captureTurns === null) continue;

    const tile = Position.tile[building];
    const occupant = world.index.stacks.hasType(tile, captures) ? occupantAt(world, tile) : NOBODY;
    const isClaimed = occupant !== NOBODY && !areAllies(world, occupant, Owner.player[building]);
    if (!isClaimed || occupant !== Building.claimant[building]) Building.heldTurns[building] = 0;
    Building.claimant[building] = occupant;
    if (!isClaimed || ++Building.heldTurns[building] < captureTurns) continue;

    if (Building.type[building] === world.rules.hq) removeBuilding(world, building, "captured");
    else transferBuilding(world, building, occupant);
  }
}
