import { NO_ENTITY } from "../../world/world.ts";
import type { Battlefield } from "../battlefield.ts";
import { unitsAt } from "../piece-index.ts";
import { removeBuilding, removeUnit } from "../pieces.ts";
import { buildingAt } from "../tiles.ts";

export function airStrikes(world: Battlefield): void {
  if (world.state.strikes.length === 0) return;
  for (const { owner, at } of world.state.strikes) {
    world.events?.push({ type: "air-strike", owner, at });
    const building = buildingAt(world, at);
    // Two players may have picked the same target.
    if (building === NO_ENTITY) continue;
    for (const unit of unitsAt(world, at)) removeUnit(world, unit);
    removeBuilding(world, building, "struck");
  }
  world.state.strikes = [];
}
