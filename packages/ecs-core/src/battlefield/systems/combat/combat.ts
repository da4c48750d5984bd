import type { Entity } from "../../../world/world.ts";
import type { Battlefield } from "../../battlefield.ts";
import { type Kernel, kernelOf } from "../../kernel/kernel.ts";
import { harmUnitsInKernel } from "./kernel-harm.ts";
import { scanVolleys } from "./scan.ts";
import { aimSieges, findBesiegers, harmBuildings } from "./sieges.ts";
import { assessWounds, harmUnits } from "./wounds.ts";

/** What the kernel's sweeps cost for each tile of the map, in pairs of tiles that the scan tries. */
const PAIRS_PER_TILE = 2;

/** All fire is aimed before any of it lands, so the dying fire too. */
export function combat(world: Battlefield): void {
  const besiegers = findBesiegers(world);
  const sieges = besiegers.length > 0 ? aimSieges(world, besiegers) : null;
  const kernel = chooseKernel(world);

  resizeStacks(world, besiegers, -1);
  const isAnyoneHurt = kernel ? kernel.resolveFire() : assessWounds(world, scanVolleys(world));
  resizeStacks(world, besiegers, 1);
  world.index.newcomers.fill(0);

  if (isAnyoneHurt && kernel) harmUnitsInKernel(world, kernel);
  else if (isAnyoneHurt) harmUnits(world);
  if (sieges) harmBuildings(world, sieges);
}

/** Both give the same figures. The scan is faster for a few stacks, and alone can tell who fired at whom. */
function chooseKernel(world: Battlefield): Kernel | null {
  const { occupiedTiles, headcount } = world.index.stacks;
  const isSparse = occupiedTiles * occupiedTiles < PAIRS_PER_TILE * headcount.length;
  return isSparse || world.events ? null : kernelOf(world);
}

/** Besiegers take no part in their stack's volley. */
function resizeStacks(world: Battlefield, units: readonly Entity[], change: number): void {
  const { Position, Unit } = world.components;
  for (const unit of units) {
    world.index.stacks.resizeStack(Position.tile[unit], Unit.type[unit], change);
  }
}
