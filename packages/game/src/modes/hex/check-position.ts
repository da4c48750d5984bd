import type { SnapshotJson } from "@salient/ecs-core";
import {
  checkApart,
  checkPresent,
  checkTerrain,
  savedPieces,
  savedState,
  sortedIds,
} from "@salient/runtime/kit";
import * as z from "zod";
import { type HexWorld, isWall } from "./rules/world.ts";
import { LIMITS } from "./schema.ts";

export function checkPosition(start: HexWorld, position: SnapshotJson): void {
  savedState(z.strictObject({ intent: z.null() }), position);
  checkTerrain(start, position);
  const kinds = sortedIds(start.tables.units);
  const units = savedPieces(start, position, "unit");
  for (const unit of units) {
    unit.owner();
    unit.rowOf("Warrior.kind", kinds);
    unit.checkHealth(LIMITS.hp[1]);
    unit.figure("Damage.amount", ...LIMITS.damage);
    unit.figure("Warrior.luck", ...LIMITS.damage);
    unit.figure("Speed.movement", ...LIMITS.speed);
    unit.check(!isWall(start, unit.tile), "stands in a wall");
  }
  checkApart(units);
  checkPresent(position, [0, 1], units, "unit");
}
