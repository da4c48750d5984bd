import type { Battlefield } from "../../../battlefield.ts";
import type { Kernel } from "../../../kernel/kernel.ts";
import { ROWS_PER_BATCH } from "../../../kernel/layout.ts";
import { removeUnit } from "../../../pieces.ts";

/** As `harmUnits`, four rows at a time. */
export function harmUnitsInKernel(world: Battlefield, { batch, harmUnits }: Kernel): void {
  const { size, identity } = world.registry;
  const { Position, Health } = world.components;
  for (let first = 0; first < size; first += ROWS_PER_BATCH) {
    const end = Math.min(size, first + ROWS_PER_BATCH);
    batch.archetypes.set(identity.archetype.subarray(first, end));
    batch.tiles.set(Position.tile.subarray(first, end));
    batch.hitPoints.set(Health.hp.subarray(first, end));
    const deaths = harmUnits(end - first);
    Health.hp.set(batch.hitPoints.subarray(0, end - first), first);
    for (let death = 0; death < deaths; death++) removeUnit(world, first + batch.dead[death]);
  }
}
