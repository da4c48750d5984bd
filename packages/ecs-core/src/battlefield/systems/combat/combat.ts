import { NO_ENTITY } from "../../../world/world.ts";
import type { Battlefield } from "../../battlefield.ts";
import { clearNewcomers, hasMoved, indexFinishedSites } from "../../piece-index.ts";
import { seesAllInReach, updateVision } from "../../vision.ts";
import { reportSightings, revealShooters } from "./ambush.ts";
import { heal } from "./auras.ts";
import { harmUnits } from "./casualties.ts";
import { exchangePlainFire } from "./plain/plain-fire.ts";
import { reportFire } from "./report.ts";
import { aimSieges, findBesiegers, harmBuildings } from "./sieges.ts";
import { formSquads, type Squads } from "./squads.ts";
import { aimVolleys } from "./volleys.ts";

/**
 * All fire is aimed before any of it lands, so the dying fire too.
 *
 * Where no trait, team or fog bears on fire and every unit has its type's figures, a shortcut gives
 * the same result sooner. Events are worked out apart from the sums, and never choose how these are made.
 */
export function combat(world: Battlefield): void {
  indexFinishedSites(world);
  updateVision(world);
  const besiegers = findBesiegers(world);
  const squads = isPlain(world) ? null : formSquads(world, besiegers);
  const sieges = besiegers.length > 0 ? aimSieges(world, besiegers, squads) : null;
  const reportHits = world.events && reportFire(world, besiegers, squads);

  if (squads) {
    const fire = aimVolleys(world, squads);
    noteLimberedGuns(world, squads);
    revealShooters(world, squads, besiegers);
    reportSightings(world);
    harmUnits(world, squads, fire);
    clearNewcomers(world);
  } else {
    reportSightings(world);
    exchangePlainFire(world, besiegers);
  }
  reportHits?.();
  if (sieges) harmBuildings(world, sieges);
  if (squads) heal(world, squads);
}

function isPlain(world: Battlefield): boolean {
  const { traits, index, hasTeams } = world;
  return traits.hasPlainFire && index.irregulars === 0 && !hasTeams && seesAllInReach(world);
}

/** A gun that has just walked has not had its longest shot yet, so its advance waits a turn for it. */
function noteLimberedGuns({ traits, index, components }: Battlefield, squads: Squads): void {
  for (let squad = 0; squad < squads.count; squad++) {
    if (traits.units[squads.type[squad]].dugInRange === 0) continue;
    for (
      let unit = squads.firstUnit[squads.position[squad]];
      unit !== NO_ENTITY;
      unit = squads.nextUnit[unit]
    ) {
      if (squads.squadOf[unit] === squad)
        components.Marching.isLimbered[unit] = hasMoved(index, unit) ? 1 : 0;
    }
  }
}
