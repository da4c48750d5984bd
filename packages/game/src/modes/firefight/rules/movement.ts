import {
  cellOf,
  type Entity,
  idOf,
  NO_ENTITY,
  neighbours,
  pathTo,
  type Reachable,
  reachableFrom,
  shuffled,
  type Tile,
  tileOf,
} from "@salient/ecs-core";
import { type FirefightWorld, kindAt, MOVE, pawnAt, pawnsPlanning, plannedPoint } from "./world.ts";

/** Every tile that the pawn can walk over or to. It passes its friends, but not its enemies. */
export function walkOf(world: FirefightWorld, pawn: Entity): Reachable {
  const { Position, Speed, Owner } = world.components;
  const movement = Speed.movement[pawn];
  const isCrossable = (tile: Tile): boolean => {
    const other = pawnAt(world, tile);
    const isEnemy = other !== NO_ENTITY && Owner.player[other] !== Owner.player[pawn];
    return kindAt(world, tile).move && !isEnemy;
  };
  const crossed = reachableFrom(world.grid, Position.tile[pawn], movement, isCrossable);
  if (!world.kinds.some(({ stand, move }) => stand && !move)) return crossed;

  // A kind that can be stood on but not moved through is a last step only.
  const walk = new Map(crossed);
  for (const [previous, { steps }] of crossed) {
    if (steps === movement) break;
    for (const tile of neighbours(world.grid, previous)) {
      if (!walk.has(tile) && isFree(world, tile)) walk.set(tile, { steps: steps + 1, previous });
    }
  }
  return walk;
}

export function isFree(world: FirefightWorld, tile: Tile): boolean {
  return kindAt(world, tile).stand && pawnAt(world, tile) === NO_ENTITY;
}

/** The tiles that the pawn may be ordered to. */
export function destinations(world: FirefightWorld, pawn: Entity): Tile[] {
  return [...walkOf(world, pawn).keys()].filter((tile) => isFree(world, tile));
}

export function plannedPath(world: FirefightWorld, pawn: Entity): Tile[] {
  return pathTo(walkOf(world, pawn), tileOf(world.grid, plannedPoint(world, pawn)));
}

/** Runs while the fallen still lie on their tiles, so that each pawn walks the path that it planned. */
export function moveSystem(world: FirefightWorld): void {
  const { Position, Health, Speed } = world.components;
  const survivors = pawnsPlanning(world, MOVE).filter((pawn) => Health.hp[pawn] > 0);
  // The shuffle is the coin, as the sort leaves equals in their order.
  const movers = shuffled(world.random, survivors)
    .sort((a, b) => Speed.saved[b] - Speed.saved[a])
    .map((pawn) => ({ pawn, path: plannedPath(world, pawn) }));

  const walk = (pawn: Entity, path: readonly Tile[], stop: number): void => {
    Position.tile[pawn] = path[stop];
    const cells = path.map((tile) => cellOf(world.grid, tile));
    const lost = stop < path.length - 1 ? cells[path.length - 1] : null;
    world.events?.push({
      type: "moved",
      pawn: idOf(world, pawn),
      path: cells.slice(0, stop + 1),
      lost,
    });
  };
  const isOpen = (tile: Tile): boolean =>
    kindAt(world, tile).stand &&
    !world.pawns().some((pawn) => Position.tile[pawn] === tile && Health.hp[pawn] > 0);

  // Every winner arrives before any loser stops short, or a loser could take a third pawn's goal.
  const losers: typeof movers = [];
  for (const { pawn, path } of movers) {
    if (isOpen(path[path.length - 1])) walk(pawn, path, path.length - 1);
    else losers.push({ pawn, path });
  }
  for (const { pawn, path } of losers) walk(pawn, path, Math.max(0, path.findLastIndex(isOpen)));
}
