import { createNoise2D } from "simplex-noise";
import type { Grid, Tile } from "../../grid/grid.ts";
import { type Random, randomFraction } from "../../world/random.ts";
import { imagesOf, lengthOf, type Point, pointOf, rotationsOf } from "./symmetry.ts";

/** Where a terrain grows: on the `cover` share of the map that suits its two likings best. */
export interface Habitat {
  readonly terrain: number;
  /** From 0 to 1. */
  readonly cover: number;
  /** From -1 (seeks the lowest, or the driest) through 0 (does not mind) to 1. */
  readonly elevation: number;
  readonly moisture: number;
}

export interface Landscape {
  readonly grid: Grid;
  readonly players: number;
  /** The terrain that lies wherever no other grows. It must be passable and buildable. */
  readonly openGround: number;
  readonly habitats: readonly Habitat[];
  /** About how many tiles a lake or a range is across. */
  readonly featureSize: number;
  /** How much the land sinks towards the map's edge. Below 0, it rises. */
  readonly coast: number;
  /** What fills the corners of a map for three, which cannot be shared out. By default, nothing. */
  readonly sea?: number;
}

/** The second octave is finer and weaker: it roughens outlines without breaking regions up. */
const DETAIL_FREQUENCY = 2.3;
const DETAIL_WEIGHT = 0.35;
/** How far in from the map's edge the shore of a map for three lies where the land is lowest. */
const BAY_DEPTH = 0.07;

/** The terrain of each tile, the same for every player under rotation. */
export function growTerrain(landscape: Landscape, random: Random): Uint8Array {
  const elevation = noiseField(landscape, random, landscape.coast);
  const moisture = noiseField(landscape, random, 0);
  const terrain = new Uint8Array(elevation.length).fill(landscape.openGround);
  const land = terrain.length - drownCorners(landscape, elevation, terrain);
  // The choosiest go first, so that peaks lie inside hills, and swamps beside water.
  const habitats = landscape.habitats.toSorted(
    (a, b) => Math.abs(b.elevation) - Math.abs(a.elevation),
  );
  for (const habitat of habitats) {
    const wanted = Math.round(habitat.cover * land);
    if (wanted === 0) continue;
    const fitness = elevation.map((height, tile) =>
      terrain[tile] === landscape.openGround
        ? height * habitat.elevation + moisture[tile] * habitat.moisture
        : Number.NEGATIVE_INFINITY,
    );
    const bar = fitness.toSorted()[terrain.length - wanted];
    fitness.forEach((fit, tile) => {
      if (fit >= bar && Number.isFinite(fit)) terrain[tile] = habitat.terrain;
    });
  }
  return terrain;
}

/** Gives the number of tiles that it drowned. */
function drownCorners(
  { grid, players, sea, coast }: Landscape,
  elevation: Float32Array,
  terrain: Uint8Array,
): number {
  if (players !== 3 || sea === undefined) return 0;
  let drowned = 0;
  for (const [tile, height] of elevation.entries()) {
    const bay = BAY_DEPTH * Math.min(1, Math.max(0, 0.5 - (height + coast) / 2));
    if (lengthOf(pointOf(grid, tile)) <= (grid.width / 2) * (1 - bay)) continue;
    terrain[tile] = sea;
    drowned++;
  }
  return drowned;
}

/** Averaging the noise over a tile's rotations gives symmetry without a seam. */
function noiseField(
  { grid, players, featureSize }: Landscape,
  random: Random,
  coast: number,
): Float32Array {
  const noise = createNoise2D(() => randomFraction(random));
  const sampleAt = ([across, down]: Point): number => {
    const [x, y] = [across / featureSize, down / featureSize];
    return noise(x, y) + DETAIL_WEIGHT * noise(x * DETAIL_FREQUENCY, y * DETAIL_FREQUENCY);
  };
  const sample = (tile: Tile): number =>
    sampleAt([tile % grid.width, Math.floor(tile / grid.width)]);
  const field = new Float32Array(grid.width * grid.height);
  if (players === 3) {
    return field.map((_, tile) => {
      const point = pointOf(grid, tile);
      // Noise is always 0 at its origin, so that is kept away from the middle.
      const samples = imagesOf(3, point).map(([x, y]) =>
        sampleAt([x + grid.width, y + grid.width]),
      );
      const edge = Math.min(1, fifth(lengthOf(point) / (grid.width / 2)));
      return (samples[0] + samples[1] + samples[2]) / Math.sqrt(3) - coast * edge;
    });
  }
  for (let tile = 0; tile < field.length; tile++) {
    const rotations = rotationsOf(grid, players, tile);
    if (rotations.some((other) => other < tile)) continue;
    const sum = rotations.reduce((total, other) => total + sample(other), 0);
    const value = sum / Math.sqrt(players) - coast * edgeness(grid, tile);
    for (const other of rotations) field[other] = value;
  }
  return field;
}

/** Near 0 over most of the map, and 1 at its edge. */
function edgeness({ width, height }: Grid, tile: Tile): number {
  const across = Math.abs((2 * (tile % width)) / (width - 1) - 1);
  const down = Math.abs((2 * Math.floor(tile / width)) / (height - 1) - 1);
  return Math.min(1, fifth(across) + fifth(down));
}

function fifth(value: number): number {
  return value * value * value * value * value;
}
