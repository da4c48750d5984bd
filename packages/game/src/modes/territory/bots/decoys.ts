// Where fire is spread by tiles, a cheap unit alone on a tile draws as much of it as a full stack.
// The bots then keep a few such decoys level with each squad.
import { canEnter, type Entity, headcountAt, tilesWithin } from "@salient/ecs-core";
import { builderKind } from "./builders.ts";
import type { UnitKind } from "./catalogue.ts";
import { goldIn, type Squad, type Stack } from "./forces.ts";
import { best, gap, type Point, sumOf } from "./maths.ts";
import type { OrderWriter } from "./order-writer.ts";
import { type Place, placeOf } from "./routes.ts";
import type { Survey } from "./survey.ts";
import { WEIGHTS } from "./weights.ts";

export interface Decoy extends Place {
  readonly unit: Entity;
  readonly kind: UnitKind;
}

/** The kind that serves as a decoy, if the army has far dearer units to shield. */
export function decoyKind(survey: Survey, stacks: readonly Stack[]): UnitKind | undefined {
  const kind = builderKind(survey);
  if (!kind || survey.catalogue.spreadsByUnits || !survey.profile.usesDecoys) return undefined;
  const dear = stacks.filter((stack) => stack.kind.price >= kind.price * WEIGHTS.decoyRatio);
  return goldIn(dear) * 2 > goldIn(stacks) ? kind : undefined;
}

/**
 * With `n` tiles in all and `m` of them real, one more decoy turns aside about `m / n²` of a volley.
 * Decoys are added until that is no longer worth their price.
 */
export function decoysWanted(survey: Survey, kind: UnitKind, army: readonly Stack[]): number {
  const [main] = army;
  if (!main) return 0;
  const { enemyStacks, catalogue } = survey;
  const fire = sumOf(enemyStacks, (foe) => foe.kind.damageTo[main.kind.row] * foe.units.length);
  const volley = Math.min(goldIn(army), (fire / main.kind.hp) * main.kind.price);
  const real = Math.ceil(sumOf(army, ({ units }) => units.length) / catalogue.stackLimit);
  const tiles = Math.sqrt((volley * real) / (kind.price * WEIGHTS.decoyReturn));
  return Math.min(WEIGHTS.mostDecoys, Math.floor(tiles - real));
}

/** How many of a squad's decoys go forward at a time. The rest wait for the volleys that follow. */
export function waveOf(decoys: number): number {
  return Math.min(decoys, Math.max(WEIGHTS.leastWave, Math.ceil(decoys * WEIGHTS.waveShare)));
}

/** Each squad takes the nearest decoys, in proportion to its strength. */
export function shareDecoys(
  squads: readonly Squad[],
  stacks: readonly Stack[],
): Map<Squad, Decoy[]> {
  const free = stacks.flatMap(({ tile, x, y, kind, units }) =>
    units.map((unit) => ({ tile, x, y, kind, unit })),
  );
  const led = squads.filter(
    ({ strength }) => strength >= squads[0].strength * WEIGHTS.detachmentShare,
  );
  const perStrength = free.length / sumOf(led, ({ strength }) => strength);
  return new Map(
    led.map((squad) => {
      free.sort((a, b) => gap(a, squad) - gap(b, squad));
      return [squad, free.splice(0, Math.ceil(squad.strength * perStrength))];
    }),
  );
}

/** Near the enemy, each takes a tile of its own that is as far forward as the squad will be. */
export function placeDecoys(
  { world, player }: Survey,
  writer: OrderWriter,
  decoys: readonly Decoy[],
  centre: Place,
  foe: Point | undefined,
): void {
  const taken = new Set([centre.tile]);
  const wave = waveOf(decoys.length);
  const ranks = foe ? decoys.toSorted((a, b) => gap(a, foe) - gap(b, foe)) : decoys;
  for (const [rank, decoy] of ranks.entries()) {
    const { movement, moveCost } = decoy.kind;
    if (!foe || gap(decoy, centre) > WEIGHTS.decoyRadius + movement) {
      writer.command([decoy.unit], { task: "move", goal: centre.tile, slack: 1 });
      continue;
    }
    const places = tilesWithin(world.grid, decoy.tile, movement).map((tile) =>
      placeOf(world, tile),
    );
    const place = best(places, (place) => {
      const cost = moveCost[world.components.Terrain.kind[place.tile]];
      const others = headcountAt(world, place.tile) - Number(place.tile === decoy.tile);
      if (cost === 0 || taken.has(place.tile) || !canEnter(world, place.tile, player))
        return -Infinity;
      const behind = gap(place, foe) - gap(centre, foe) - (rank < wave ? 0 : movement);
      const isTooFar = place.tile !== decoy.tile && gap(place, decoy) - 1 + cost > movement;
      // A decoy is of no use out of the enemy's reach, or beside another unit.
      const flaws =
        (rank < wave ? Math.max(0, behind) : Math.max(0, -behind)) +
        Math.min(2, others) +
        Number(isTooFar);
      return -flaws * WEIGHTS.flawCost - Math.abs(behind) - gap(place, centre) / 2;
    });
    if (!place) continue;
    taken.add(place.tile);
    writer.command([decoy.unit], { task: "move", goal: place.tile, slack: 0 });
  }
}
