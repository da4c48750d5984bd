import { cellOf, type Entity, idOf, type Tile } from "@salient/ecs-core";
import { hitChances } from "../rules/odds.ts";
import { cellOfPawn, type FirefightWorld } from "../rules/world.ts";
import type { FirefightOrder } from "../schema.ts";
import { surveyOf } from "./survey.ts";

/** One thing that a pawn could do with its round. */
export interface Option {
  readonly order: FirefightOrder;
  /** Where it would stand afterwards. */
  readonly tile: Tile;
  /** The chance of hitting each pawn, friend or foe. */
  readonly hits: ReadonlyMap<Entity, number>;
}

const NO_HITS: Option["hits"] = new Map();

export function enemiesOf(world: FirefightWorld, pawn: Entity): Entity[] {
  const { player } = world.components.Owner;
  return world.pawns().filter((other) => player[other] !== player[pawn]);
}

export function holdOption(world: FirefightWorld, pawn: Entity): Option {
  const tile = world.components.Position.tile[pawn];
  return { order: { order: "hold", pawn: idOf(world, pawn) }, tile, hits: NO_HITS };
}

export function moveOption(world: FirefightWorld, pawn: Entity, tile: Tile): Option {
  const to = cellOf(world.grid, tile);
  return { order: { order: "move", pawn: idOf(world, pawn), to }, tile, hits: NO_HITS };
}

/** A shot at each enemy that the terrain leaves open. */
export function fireOptions(world: FirefightWorld, pawn: Entity): Option[] {
  const { tile } = world.components.Position;
  return enemiesOf(world, pawn)
    .filter((enemy) => surveyOf(world).chance(pawn, tile[pawn], tile[enemy]) > 0)
    .map((enemy) => {
      const at = cellOfPawn(world, enemy);
      const hits = hitChances(world, pawn, at);
      return { order: { order: "fire", pawn: idOf(world, pawn), at }, tile: tile[pawn], hits };
    });
}

/** The enemies that a shot is expected to hit, less the friends. */
export function shotWorth(world: FirefightWorld, pawn: Entity, { hits }: Option): number {
  const { player } = world.components.Owner;
  let worth = 0;
  for (const [hit, chance] of hits) worth += player[hit] === player[pawn] ? -chance : chance;
  return worth;
}

export function stepsToNearest(
  world: FirefightWorld,
  from: Tile,
  pawns: readonly Entity[],
): number {
  const { tile } = world.components.Position;
  return Math.min(...pawns.map((pawn) => surveyOf(world).steps(from, tile[pawn])));
}
