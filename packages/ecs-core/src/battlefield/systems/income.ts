import { NOBODY } from "../../players.ts";
import { currentTurn } from "../../world/world.ts";
import type { Battlefield } from "../battlefield.ts";
import { upkeepCosts, zeroForEachPlayer } from "../scores.ts";
import { buildingTypeOf, isSite } from "../tiles.ts";
import { earn } from "../treasury.ts";

export function income(world: Battlefield): void {
  const earnings = zeroForEachPlayer(world);
  for (const building of world.buildings()) {
    const owner = world.components.Owner.player[building];
    const type = buildingTypeOf(world, building);
    if (
      owner !== NOBODY &&
      currentTurn(world) % type.incomeEvery === 0 &&
      !isSite(world, building)
    ) {
      earnings[owner] += type.income;
    }
  }
  earnings.forEach((gold, owner) => {
    earn(world, owner, gold);
    if (gold > 0) world.events?.push({ type: "income", owner, gold });
  });
  if (world.traits.hasUpkeep) payUpkeep(world);
}

/** Nobody goes into debt, and an unpaid unit fights on. */
function payUpkeep(world: Battlefield): void {
  upkeepCosts(world).forEach((cost, owner) => {
    const account = world.state.players[owner];
    const gold = Math.min(cost, account.gold);
    account.gold -= gold;
    if (gold > 0) world.events?.push({ type: "upkeep", owner, gold });
  });
}
