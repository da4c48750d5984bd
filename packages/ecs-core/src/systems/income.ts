import type { Battlefield } from "../battlefield/battlefield.ts";
import { zeroForEachPlayer } from "../battlefield/scores.ts";
import { buildingTypeOf } from "../battlefield/tiles.ts";
import { earn } from "../battlefield/treasury.ts";
import { NOBODY } from "../components/common.ts";
import { currentTurn } from "../world/world.ts";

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
