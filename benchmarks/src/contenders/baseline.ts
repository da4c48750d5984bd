import type { Battlefield } from "@salient/ecs-core";
import { type Contender, fightersOf } from "./contender.ts";
import { gridWithUnits } from "./scan-grid.ts";

/** Plain objects, a spatial grid and a range scan for each unit. */
export function baselineCombat(world: Battlefield): Contender {
  const grid = gridWithUnits(world);
  const units = fightersOf(world);
  const full = units.map(({ hp }) => hp);
  return {
    fight(): void {
      for (const unit of units) grid.fire(unit.x, unit.y, unit.owner, unit.range, unit.damage);
      for (const unit of units) unit.hp -= grid.woundAt(unit.x, unit.y);
      grid.endTurn();
    },
    heal(): void {
      for (const [index, unit] of units.entries()) unit.hp = full[index];
    },
    hitPoints: () => units.map(({ hp }) => hp),
  };
}
