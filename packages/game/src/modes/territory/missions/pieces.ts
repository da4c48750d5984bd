// Which pieces a mission means.
import { buildingTypeOf, type Entity, entityById, idOf, NO_ENTITY } from "@salient/ecs-core";
import type { Filter } from "../schema/conditions.ts";
import type { Group, MissionWorld } from "./mission.ts";
import { regionOf, stepsTo } from "./places.ts";

export function groupOf({ mission, state }: MissionWorld, name: string): Group {
  return state.mission.groups[mission.names.indexOf(name)];
}

export function enrol(world: MissionWorld, name: string | undefined, piece: Entity): void {
  if (name === undefined) return;
  const group = groupOf(world, name);
  group.total++;
  group.members.push({ id: idOf(world, piece), owner: world.components.Owner.player[piece] });
}

/** The pieces of this name that are neither destroyed nor captured. */
export function survivorsOf(world: MissionWorld, name: string): Entity[] {
  return groupOf(world, name).members.flatMap(({ id, owner }) => {
    const piece = entityById(world, id);
    return piece !== NO_ENTITY && world.components.Owner.player[piece] === owner ? [piece] : [];
  });
}

/** Drops from the groups the pieces that are no longer on the map. */
export function forgetAbsent(world: MissionWorld): void {
  for (const group of world.state.mission.groups) {
    group.members = group.members.filter(({ id }) => entityById(world, id) !== NO_ENTITY);
  }
}

export function findUnits(world: MissionWorld, filter: Filter): Entity[] {
  const { type } = world.components.Unit;
  return matching(world, world.units(), filter, (unit) => world.rules.units[type[unit]].id);
}

export function findBuildings(world: MissionWorld, filter: Filter): Entity[] {
  const typeOf = (building: Entity): string => buildingTypeOf(world, building).id;
  return matching(world, world.buildings(), filter, typeOf);
}

function matching(
  world: MissionWorld,
  pieces: readonly Entity[],
  filter: Filter,
  typeOf: (piece: Entity) => string,
): Entity[] {
  const { Owner, Position } = world.components;
  const { player, type, named } = filter;
  const region = regionOf(world.mission, filter);
  const ids = named && new Set(groupOf(world, named).members.map(({ id }) => id));
  return pieces.filter(
    (piece) =>
      (player === undefined || Owner.player[piece] === player) &&
      (type === undefined || typeOf(piece) === type) &&
      (!ids || ids.has(idOf(world, piece))) &&
      (!region || stepsTo(world.grid, region, Position.tile[piece]) === 0),
  );
}
