// Which units are set aside to capture and build.
import { type Entity, idOf } from "@salient/ecs-core";
import type { UnitKind } from "./catalogue.ts";
import { best, clamp } from "./maths.ts";
import type { Memory } from "./memory.ts";
import { placeOf } from "./routes.ts";
import { gapToNearest, goldOf, isEnding, recruitable, type Survey } from "./survey.ts";
import { WEIGHTS } from "./weights.ts";

/** The kind that does a builder's work for the least gold, of those that the player can recruit. */
export function builderKind(survey: Survey): UnitKind | undefined {
  return best(recruitable(survey), (kind) =>
    isHandy(kind)
      ? ((Number(kind.builds) * 2 + Number(kind.captures)) * kind.movement) / kind.price
      : -Infinity,
  );
}

/** The crew grows while all have work and there is gold for more, and else shrinks. */
export function nextCrew(survey: Survey, present: number, isBusy: boolean): number {
  const { profile, income } = survey;
  if (isEnding(survey) && profile.landSense > 0) return profile.mostBuilders;
  const spendable = income + goldOf(survey) / WEIGHTS.incomeTurns;
  const useful = profile.builders + Math.floor(spendable / WEIGHTS.goldPerBuilder);
  const wanted = isBusy ? Math.min(useful, present + 2) : present - 1;
  return clamp(wanted, profile.builders, profile.mostBuilders);
}

/** Those of the last turn who still live, and then the cheapest units that stand idle in safety. */
export function chooseBuilders(survey: Survey, units: readonly Entity[], memory: Memory): Entity[] {
  const { world, catalogue, enemyStacks, profile } = survey;
  const { builders: known, crew: wanted = profile.builders } = memory;
  const { Unit, Position } = world.components;
  const kindOf = (unit: Entity): UnitKind => catalogue.units[Unit.type[unit]];
  const byId = new Map(units.map((unit) => [idOf(world, unit), unit]));
  const kept = [...new Set(known)]
    .flatMap((id) => byId.get(id) ?? [])
    .filter((unit) => isHandy(kindOf(unit)));
  if (kept.length >= wanted) return kept.slice(0, wanted);
  const dearest = builderKind(survey)?.price ?? Infinity;
  const drafted = units.filter((unit) => {
    const kind = kindOf(unit);
    if (!isHandy(kind) || kind.price > dearest || kept.includes(unit)) return false;
    const place = placeOf(world, Position.tile[unit]);
    return survey.turn === 1 || gapToNearest(enemyStacks, place) > WEIGHTS.squadRadius;
  });
  drafted.sort((a, b) => kindOf(a).price - kindOf(b).price || idOf(world, b) - idOf(world, a));
  return [...kept, ...drafted].slice(0, wanted);
}

function isHandy({ builds, captures, movement, element }: UnitKind): boolean {
  return (builds || captures) && movement > 0 && element !== "water";
}
