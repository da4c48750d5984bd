// What the fire on a tile does to the units on it.
import { type Entity, FIRST_PIECE, NO_ENTITY } from "../../../world/world.ts";
import type { Battlefield } from "../../battlefield.ts";
import { isUnit } from "../../piece-index.ts";
import { removeUnit } from "../../pieces.ts";
import { LETHAL } from "../../rules.ts";
import { times } from "../../traits.ts";
import type { Squads } from "./squads.ts";
import type { Fire } from "./volleys.ts";

/** Fills in `Wounds`, takes the hit points, and removes the dead. */
export function harmUnits(world: Battlefield, squads: Squads, fire: Fire): void {
  const { index, traits, rules, components } = world;
  const { perUnit } = components.Wounds;
  const { tile: tiles, count } = squads.positions;
  const classCount = traits.classes.length;
  const inflict = traits.casualties === "shared" ? shareHarm : harmWeakestFirst;
  let isAnyoneHurt = false;
  perUnit.fill(0);
  for (let position = 0; position < count; position++) {
    const tile = tiles[position];
    const headcount = index.stacks.headcount[tile];
    const defence = index.defence[tile] + (headcount - index.newcomers[tile]) * rules.entrench;
    for (let unitClass = 0; unitClass < classCount; unitClass++) {
      if (!(squads.classes[position] & (1 << unitClass))) continue;
      const entry = position * classCount + unitClass;
      const exposure = traits.classes[unitClass].exposure[components.Terrain.kind[tile]];
      const harm = Math.max(0, times(fire.plain[entry], exposure) - defence) + fire.piercing[entry];
      if (harm === 0) continue;
      perUnit[tile] = Math.max(
        perUnit[tile],
        inflict(world, squads, position, unitClass, harm, headcount),
      );
      isAnyoneHurt = true;
    }
  }
  if (isAnyoneHurt) removeDead(world, squads);
}

/** Returns what each unit loses. */
function shareHarm(
  world: Battlefield,
  squads: Squads,
  position: number,
  unitClass: number,
  harm: number,
  headcount: number,
): number {
  const { Health, Unit } = world.components;
  const loss = Math.min(LETHAL, Math.floor(harm / headcount));
  for (let unit = squads.firstUnit[position]; unit !== NO_ENTITY; unit = squads.nextUnit[unit]) {
    if (world.traits.units[Unit.type[unit]].class === unitClass) Health.hp[unit] -= loss;
  }
  return loss;
}

/** Returns the most that a unit loses. */
function harmWeakestFirst(
  world: Battlefield,
  squads: Squads,
  position: number,
  unitClass: number,
  harm: number,
  headcount: number,
): number {
  const { hp } = world.components.Health;
  let members = 0;
  for (let squad = squads.first[position]; squad < squads.first[position + 1]; squad++) {
    if (world.traits.units[squads.type[squad]].class === unitClass) members += squads.size[squad];
  }
  let greatestLoss = 0;
  for (let left = Math.floor((harm * members) / headcount); left > 0; ) {
    const unit = weakestOf(world, squads, position, unitClass);
    if (unit === NO_ENTITY) break;
    const loss = Math.min(left, hp[unit]);
    hp[unit] -= loss;
    left -= loss;
    greatestLoss = Math.max(greatestLoss, loss);
  }
  return greatestLoss;
}

/** The one with the fewest hit points left, then the cheaper, then the older. */
function weakestOf(
  world: Battlefield,
  squads: Squads,
  position: number,
  unitClass: number,
): Entity {
  const { rules, traits, registry, components } = world;
  const { hp } = components.Health;
  const { type } = components.Unit;
  const { id } = registry.identity;
  let weakest = NO_ENTITY;
  for (let unit = squads.firstUnit[position]; unit !== NO_ENTITY; unit = squads.nextUnit[unit]) {
    if (hp[unit] <= 0 || traits.units[type[unit]].class !== unitClass) continue;
    const isWeaker =
      weakest === NO_ENTITY ||
      (hp[unit] - hp[weakest] ||
        rules.units[type[unit]].cost - rules.units[type[weakest]].cost ||
        id[unit] - id[weakest]) < 0;
    if (isWeaker) weakest = unit;
  }
  return weakest;
}

function removeDead(world: Battlefield, squads: Squads): void {
  const { hp } = world.components.Health;
  for (let unit = FIRST_PIECE; unit < world.registry.size; unit++) {
    if (hp[unit] > 0 || !isUnit(world, unit)) continue;
    squads.size[squads.squadOf[unit]]--;
    removeUnit(world, unit);
  }
}
