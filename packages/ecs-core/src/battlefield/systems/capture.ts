import { NOBODY } from "../../world/components.ts";
import type { Battlefield } from "../battlefield.ts";
import { removeBuilding, transferBuilding } from "../pieces.ts";
import { buildingTypeOf, occupantAt } from "../tiles.ts";

export function capture(world: Battlefield): void {
  const { Position, Owner, Building } = world.components;
  for (const building of world.buildings()) {
    const { captureTurns } = buildingTypeOf(world, building);
    if (captureTurns === null) continue;

    const occupant = occupantAt(world, Position.tile[building]);
    const isClaimed = occupant !== NOBODY && occupant !== Owner.player[building];
    if (!isClaimed || occupant !== Building.claimant[building]) Building.heldTurns[building] = 0;
    Building.claimant[building] = occupant;
    if (!isClaimed || ++Building.heldTurns[building] < captureTurns) continue;

    if (Building.type[building] === world.rules.hq) removeBuilding(world, building, "captured");
    else transferBuilding(world, building, occupant);
  }
}
