import { cellOf, type Entity, reachableFrom, type Tile } from "@salient/ecs-core";
import { lengthToRim, traceShot } from "../rules/firing.ts";
import { heading, normalBelow, rotated, separation } from "../rules/maths.ts";
import { atLeastOnce } from "../rules/odds.ts";
import { type FirefightWorld, kindAt, weaponOf } from "../rules/world.ts";

/** What the terrain allows. It never changes, so each answer is worked out once. */
export interface Survey {
  /** The chance that the pawn's weapon, used on `from`, hits someone on `to`. */
  chance(pawn: Entity, from: Tile, to: Tile): number;
  /** How far it is on foot. Where no path leads, a figure above any path's that falls with distance. */
  steps(from: Tile, to: Tile): number;
}

/** Slices of a pawn's width, which tell half cover from none. */
const SLICES = [-0.8, -0.4, 0, 0.4, 0.8];

const surveys = new WeakMap<FirefightWorld, Survey>();

export function surveyOf(world: FirefightWorld): Survey {
  const survey = surveys.get(world) ?? createSurvey(world);
  surveys.set(world, survey);
  return survey;
}

function createSurvey(world: FirefightWorld): Survey {
  const tiles = world.grid.width * world.grid.height;
  const chances = new Map<number, number>();
  const fields: Float64Array[] = [];
  return {
    chance(pawn, from, to) {
      const key = (world.components.Armament.weapon[pawn] * tiles + from) * tiles + to;
      let chance = chances.get(key);
      if (chance === undefined) {
        chance = from === to ? 0 : chanceOverTerrain(world, pawn, from, to);
        chances.set(key, chance);
      }
      return chance;
    },
    steps(from, to) {
      fields[to] ??= stepsTo(world, to);
      return fields[to][from];
    },
  };
}

function chanceOverTerrain(world: FirefightWorld, pawn: Entity, from: Tile, to: Tile): number {
  const { accuracy, range, shots, damage } = weaponOf(world, pawn);
  const [start, goal] = [cellOf(world.grid, from), cellOf(world.grid, to)];
  const length = separation(start, goal);
  if (damage === 0 || length > range + 1) return 0;
  const halfAngle = world.tables.rules.pawnWidth / 2 / length;
  const ahead = heading(start, goal);
  const below = (slice: number): number => normalBelow((slice * halfAngle) / accuracy);
  let chance = 0;
  for (const slice of SLICES) {
    const direction = rotated(ahead, slice * halfAngle);
    const toRim = lengthToRim(world, [goal[0] - start[0], goal[1] - start[1]], direction);
    if (traceShot(world, from, direction, Math.min(range, toRim)).length < toRim) continue;
    chance += below(slice + 1 / SLICES.length) - below(slice - 1 / SLICES.length);
  }
  return atLeastOnce(chance, shots);
}

function stepsTo(world: FirefightWorld, goal: Tile): Float64Array {
  const { grid } = world;
  const tiles = grid.width * grid.height;
  const walk = reachableFrom(grid, goal, tiles, (tile) => kindAt(world, tile).move);
  return Float64Array.from(
    { length: tiles },
    (_, tile) =>
      walk.get(tile)?.steps ?? tiles + separation(cellOf(grid, tile), cellOf(grid, goal)),
  );
}
