// Combat's part in the fog: firing gives a hidden unit away.
import { idOf } from "../../../world/entities.ts";
import { type Entity, FIRST_PIECE } from "../../../world/world.ts";
import type { Battlefield } from "../../battlefield.ts";
import { isUnit } from "../../piece-index.ts";
import { sees, updateVision } from "../../vision.ts";
import type { Squads } from "./squads.ts";

/** After all fire is aimed, so that the answer to an ambush comes a turn later. */
export function revealShooters(
  world: Battlefield,
  squads: Squads,
  besiegers: readonly Entity[],
): void {
  if (!world.fog || !world.traits.hasHiders) return;
  const { hasFired } = world.fog.Ambush;
  for (let unit = FIRST_PIECE; unit < world.registry.size; unit++) {
    hasFired[unit] = isUnit(world, unit) ? squads.hasTargets[squads.squadOf[unit]] : 0;
  }
  for (const unit of besiegers) hasFired[unit] = 1;
  updateVision(world);
}

/** What each team saw of the fight, which the position afterwards no longer shows. */
export function reportSightings(world: Battlefield): void {
  if (!world.fog || !world.events) return;
  for (const team of new Set(world.teams)) {
    const seen = world.units().filter((unit) => sees(world, team, unit));
    const tiles = new Set(seen.map((unit) => world.components.Position.tile[unit]));
    world.events.push({
      type: "sighted",
      owner: team,
      units: seen.map((unit) => idOf(world, unit)),
      tiles: [...tiles],
    });
  }
}
