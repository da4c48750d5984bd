// What a bot remembers of the enemy units that the fog now hides.
import { type Battlefield, hasFog, NO_ENTITY } from "@salient/ecs-core";
import { catalogueOf } from "./catalogue.ts";
import type { Stack } from "./forces.ts";
import { gap, type Point } from "./maths.ts";
import { placeOf } from "./routes.ts";
import { WEIGHTS } from "./weights.ts";

export type Sighting = { tile: number; owner: number; row: number; count: number; turn: number };

export interface Recollection {
  /** The hidden stacks, taken to stand where they were last seen. */
  readonly ghosts: Stack[];
  /** What to remember for the next turn. */
  readonly sightings: Sighting[];
}

interface Evidence {
  readonly seen: readonly Stack[];
  readonly known: readonly Sighting[];
  /** Where the player's units stand. */
  readonly scouts: readonly Point[];
  /** By the enemy's unit row. */
  readonly strengths: readonly number[];
}

/** A sighting lapses with age, when its units turn up nearby, or when a scout finds them gone. */
export function recollect(
  world: Battlefield,
  { seen, known, scouts, strengths }: Evidence,
): Recollection {
  if (!hasFog(world)) return { ghosts: [], sightings: [] };
  const turn = world.turnsPlayed;
  const sightings = seen.map(({ tile, owner, kind, units }) => ({
    tile,
    owner,
    row: kind.row,
    count: units.length,
    turn,
  }));
  const unmatched = seen.map(({ units }) => units.length);
  const ghosts: Stack[] = [];
  for (const sighting of known) {
    const { tile, owner, row } = sighting;
    const kind = catalogueOf(world).units[row];
    const place = placeOf(world, tile);
    const age = turn - sighting.turn;
    if (
      !kind ||
      age > WEIGHTS.memoryTurns ||
      scouts.some((it) => gap(it, place) <= WEIGHTS.scoutRadius)
    )
      continue;
    let { count } = sighting;
    seen.forEach((stack, at) => {
      const found =
        stack.kind === kind && gap(stack, place) <= kind.movement * age
          ? Math.min(count, unmatched[at])
          : 0;
      unmatched[at] -= found;
      count -= found;
    });
    if (count === 0) continue;
    sightings.push({ ...sighting, count });
    const units = new Array(count).fill(NO_ENTITY);
    const [hp, strength, reach] = [
      count * kind.hp,
      count * strengths[row],
      kind.range + kind.dugInRange,
    ];
    ghosts.push({ tile, x: place.x, y: place.y, owner, kind, units, hp, strength, reach });
  }
  return { ghosts, sightings };
}
