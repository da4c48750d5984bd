import type { Battlefield } from "../../battlefield/battlefield.ts";
import { listPositions } from "../../battlefield/positions.ts";
import { perWorld } from "../../world/per-world.ts";
import type { Entity } from "../../world/world.ts";
import { aimSieges, findBesiegers, harmBuildings } from "./sieges.ts";
import { fireVolleys } from "./volleys.ts";
import { assessWounds, harmUnits } from "./wounds.ts";

const incomingOf = perWorld((world: Battlefield) => new Float64Array(world.ground.moveCost.length));

/** All fire is aimed before any of it lands, so the dying fire too. */
export function combat(world: Battlefield): void {
  const besiegers = findBesiegers(world);
  const sieges = besiegers.length > 0 ? aimSieges(world, besiegers) : null;
  const positions = listPositions(world);
  const incoming = incomingOf(world).fill(0, 0, positions.count);

  resizeStacks(world, besiegers, -1);
  for (let player = 0; player < world.players; player++) {
    fireVolleys(world, positions, player, incoming);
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
