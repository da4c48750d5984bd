// The shortcut for battles with no traits. It works on the index of stacks, and touches each unit once.
import type { Entity } from "../../../../world/world.ts";
import type { Battlefield } from "../../../battlefield.ts";
import { kernelOf } from "../../../kernel/kernel.ts";
import { clearNewcomers } from "../../../piece-index.ts";
import { harmUnitsInKernel } from "./kernel-harm.ts";
import { scanVolleys } from "./scan.ts";
import { assessWounds, harmUnits } from "./wounds.ts";

/** What the kernel's sweeps cost for each tile of the map, in pairs of tiles that the scan tries. */
const PAIRS_PER_TILE = 2;

export function exchangePlainFire(world: Battlefield, besiegers: readonly Entity[]): void {
  const { occupiedTiles, headcount } = world.index.stacks;
  const isSparse = occupiedTiles * occupiedTiles < PAIRS_PER_TILE * headcount.length;
  const kernel = isSparse ? null : kernelOf(world);

  resizeStacks(world, besiegers, -1);
  const isAnyoneHurt = kernel ? kernel.resolveFire() : assessWounds(world, scanVolleys(world));
  resizeStacks(world, besiegers, 1);
  clearNewcomers(world);

  if (isAnyoneHurt && kernel) harmUnitsInKernel(world, kernel);
  else if (isAnyoneHurt) harmUnits(world);
}

/** Besiegers take no part in their stack's volley. */
function resizeStacks(world: Battlefield, units: readonly Entity[], change: number): void {
  const { Position, Unit } = world.components;
  for (const unit of units) {
    world.index.stacks.resizeStack(Position.tile[unit], Unit.type[unit], change);
  }
}
