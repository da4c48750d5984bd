// The position as plain JSON, piece by piece: what the HTTP API serves and `describe` gathers.
import {
  type Cell,
  cellOf,
  type Entity,
  entityById,
  idOf,
  type JsonObject,
  NO_ENTITY,
  type Vector,
} from "@salient/ecs-core";
import type { WithId } from "@salient/runtime/kit";
import { destinations, plannedPath, walkOf } from "./rules/movement.ts";
import {
  cellOfPawn,
  FIRE,
  type FirefightWorld,
  isMustering,
  kindAt,
  MOVE,
  plannedPoint,
  type Shot,
  teamOf,
  weaponOf,
} from "./rules/world.ts";
import type { TileKind, Weapon } from "./schema.ts";

export type MapView = {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** Rows of tile kind ids. */
  readonly tiles: readonly (readonly string[])[];
  readonly spawns: readonly (readonly Cell[])[];
};

export type PlanView =
  | { readonly order: "move"; readonly to: Cell; readonly path: readonly Cell[] }
  | { readonly order: "fire"; readonly at: Vector };

export type PawnView = {
  readonly id: number;
  readonly team: number;
  readonly at: Cell;
  readonly health: number;
  readonly maxHealth: number;
  /** What its planned move leaves. Other teams see the maximum. */
  readonly movement: number;
  readonly maxMovement: number;
  readonly weapon: WithId<Weapon>;
  /** Shown to its own team alone. */
  readonly plan: PlanView | null;
};

export type ReachView = { readonly at: Cell; readonly steps: number };

export function mapView(world: FirefightWorld): MapView {
  const { grid } = world;
  const { width, height } = grid;
  const tiles = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => kindAt(world, y * width + x).id),
  );
  const spawns = world.spawns
    .slice(0, world.players)
    .map((area) => area.map((tile) => cellOf(grid, tile)));
  return { name: world.mapName, width, height, tiles, spawns };
}

export function tileKindsView(world: FirefightWorld): readonly WithId<TileKind>[] {
  return world.kinds;
}

export function pawnsView(world: FirefightWorld, viewer?: number): PawnView[] {
  const { Health, Speed, Owner } = world.components;
  return world.pawns().map((pawn) => {
    const isOwn = Owner.player[pawn] === viewer;
    return {
      id: idOf(world, pawn),
      team: Owner.player[pawn],
      at: cellOfPawn(world, pawn),
      health: Health.hp[pawn],
      maxHealth: Health.max[pawn],
      movement: isOwn ? Speed.saved[pawn] : Speed.movement[pawn],
      maxMovement: Speed.movement[pawn],
      weapon: weaponOf(world, pawn),
      plan: isOwn ? planView(world, pawn) : null,
    };
  });
}

/** The tiles that a pawn may move to, or `null` if there is no such pawn. */
export function reachView(world: FirefightWorld, pawnId: number): ReachView[] | null {
  const pawn = entityById(world, pawnId);
  if (pawn === NO_ENTITY) return null;
  const allowed = destinations(world, pawn);
  return [...walkOf(world, pawn)]
    .filter(([tile]) => allowed.includes(tile))
    .map(([tile, { steps }]) => ({ at: cellOf(world.grid, tile), steps }));
}

/** The shots of the round that was played last. */
export function shotsView(world: FirefightWorld): readonly Shot[] {
  return world.state.shots;
}

export function describeFirefight(world: FirefightWorld, viewer?: number): JsonObject {
  const { tiles, spawns } = mapView(world);
  return {
    map: tiles.map((row) => row.map((id) => world.tables.tiles[id].symbol).join("")),
    spawns,
    mustering: isMustering(world),
    teams: firefightStandings(world),
    pawns: pawnsView(world, viewer).map((pawn) => ({
      ...pawn,
      weapon: pawn.weapon.id,
      ...(pawn.team === viewer && { reach: reachView(world, pawn.id)?.map(({ at }) => at) }),
    })),
    shots: shotsView(world),
  };
}

export function firefightStandings(world: FirefightWorld): { pawns: number; kills: number }[] {
  return world.state.kills.map((kills, team) => ({ pawns: teamOf(world, team).length, kills }));
}

function planView(world: FirefightWorld, pawn: Entity): PlanView | null {
  const action = world.components.Plan.action[pawn];
  if (action === FIRE) return { order: "fire", at: plannedPoint(world, pawn) };
  if (action !== MOVE) return null;
  const path = plannedPath(world, pawn).map((tile) => cellOf(world.grid, tile));
  return { order: "move", to: plannedPoint(world, pawn), path };
}
