import type { Battlefield } from "../../battlefield/battlefield.ts";
import { listPositions } from "../../battlefield/positions.ts";
import { areaOf } from "../../grid/diamond-table.ts";
import { perWorld } from "../../world/per-world.ts";
import type { Entity } from "../../world/world.ts";
import { fireThroughTable } from "./diamond-volleys.ts";
import { fireDirectly } from "./direct-volleys.ts";
import { aimSieges, findBesiegers, harmBuildings } from "./sieges.ts";
import { assessWounds, harmUnits } from "./wounds.ts";

/** What the table's set-up, and its sweeps for each tile, cost in pairs of tiles tried directly. */
const FREE_PAIRS = 200;
const PAIRS_PER_TILE = 4;

const incomingOf = perWorld((world: Battlefield) => new Float64Array(world.ground.moveCost.length));

/** All fire is aimed before any of it lands, so the dying fire too. */
export function combat(world: Battlefield): void {
  const besiegers = findBesiegers(world);
  const sieges = besiegers.length > 0 ? aimSieges(world, besiegers) : null;
  const positions = listPositions(world);
  const incoming = incomingOf(world).fill(0, 0, positions.count);

  resizeStacks(world, besiegers, -1);
  // Both methods give the same figures: each unit's damage, divided over the enemy tiles in reach.
  const isSparse =
    positions.count * positions.count < FREE_PAIRS + PAIRS_PER_TILE * areaOf(positions.bounds);
  if (positions.count > 1) {
    (isSparse || world.events ? fireDirectly : fireThroughTable)(world, positions, incoming);
  }
  resizeStacks(world, besiegers, 1);

  if (assessWounds(world, positions, incoming)) harmUnits(world);
  if (sieges) harmBuildings(world, sieges);
}

/** Besiegers take no part in their stack's volley. */
function resizeStacks(world: Battlefield, units: readonly Entity[], change: number): void {
  const { Position, Unit } = world.components;
  for (const unit of units) {
    world.index.stacks.resizeStack(Position.tile[unit], Unit.type[unit], change);
  }
}
