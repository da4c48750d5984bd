import { NOBODY } from "../../world/components.ts";
import { currentTurn } from "../../world/world.ts";
import type { Battlefield } from "../battlefield.ts";
import { zeroForEachPlayer } from "../scores.ts";
import { buildingTypeOf } from "../tiles.ts";
import { earn } from "../treasury.ts";

export function income(world: Battlefield): void {
  const earnings = zeroForEachPlayer(world);
  for (const building of world.buildings()) {
    const owner = world.components.Owner.player[building];
    const type = buildingTypeOf(world, building);
    if (owner !== NOBODY && currentTurn(world) % type.incomeEvery === 0) {
      earnings[owner] += type.income;
    }
  }
  earnings.forEach((gold, owner) => {
    earn(world, owner, gold);
    if (gold > 0) world.events?.push({ type: "income", owner, gold });
  });
}
