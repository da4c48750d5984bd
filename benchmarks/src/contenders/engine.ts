import { type Battlefield, combat } from "@salient/ecs-core";
import type { Contender } from "./contender.ts";

/** The combat system, exactly as a turn of the game calls it. */
export function engineCombat(world: Battlefield): Contender {
  const { Health } = world.components;
  const full = Health.hp.slice();
  return {
    fight: () => combat(world),
    heal: () => Health.hp.set(full),
    hitPoints: () => world.units().map((unit) => Health.hp[unit]),
  };
}

/** The least that touching every unit can cost: one pass over two columns. It fights nobody. */
export function floorPass(world: Battlefield): () => void {
  const hp = world.components.Health.hp.slice(0, world.registry.size);
  const damage = world.components.Damage.amount.slice(0, world.registry.size);
  return () => {
    for (let unit = 0; unit < hp.length; unit++) hp[unit] -= damage[unit];
  };
}
