// What each team sees under fog. Sight is a diamond, like reach, so the same sums serve it.
import { greater } from "../branchless.ts";
import { cellOf, neighbours, type Tile } from "../grid/grid.ts";
import { perWorld } from "../world/per-world.ts";
import { currentTurn, type Entity, FIRST_PIECE, NO_ENTITY } from "../world/world.ts";
import type { Battlefield } from "./battlefield.ts";
import { UNIT_ARCHETYPE } from "./piece-index.ts";
import { listPositions, type Positions } from "./positions.ts";
import { Rings, sumOverPoints } from "./ring-sums.ts";
import { areAllies } from "./teams.ts";
import { buildingAt, buildingTypeOf, isSite, occupantAt, terrainAt } from "./tiles.ts";
import type { UnitTraits } from "./traits.ts";

/** How much further than its reach, or its territory, a piece with no `sight` sees. */
const BEYOND_REACH = 2;

/** What a team sees on a tile that others occupy. */
const NOTHING = 0;
const THE_EXPOSED = 1;
const EVERYONE = 2;

const workOf = perWorld(({ ground }: Battlefield) => ({
  /** By occupied tile: the furthest that a unit on it sees, before the tile's bonuses. */
  sight: new Int16Array(ground.moveCost.length),
  /** By occupied tile: 1 if some unit on it is not in hiding. */
  isExposed: new Uint8Array(ground.moveCost.length),
  eyes: new Rings(),
  points: new Rings(),
}));

/** Works out who sees whom. `sees` and `canAimAt` hold from here until a piece comes, goes or moves. */
export function updateVision(world: Battlefield): void {
  if (!world.fog) return;
  const positions = surveyUnits(world);
  const { eyes, points, isExposed } = workOf(world);
  const { holder } = world.index.stacks;
  for (const team of new Set(world.teams)) {
    const seen = world.fog.seen[team];
    points.count = 0;
    for (let at = 0; at < positions.count; at++) {
      const tile = positions.tile[at];
      if (!areAllies(world, team, holder[tile]))
        points.add(tile, positions.x[at], positions.y[at], 0, 0, 0);
    }
    listEyes(world, positions, team, eyes);
    sumOverPoints(world, eyes, points);
    for (let point = 0; point < points.count; point++) {
      const tile = points.source[point];
      if (points.total[point] === 0) seen[tile] = NOTHING;
      else if (world.traits.hasHiders && isNextTo(world, team, tile)) seen[tile] = EVERYONE;
      else seen[tile] = isExposed[tile] ? THE_EXPOSED : NOTHING;
    }
  }
}

/** Whether the player's team sees the unit. */
export function sees(world: Battlefield, player: number, unit: Entity): boolean {
  const { fog, components, teams } = world;
  if (!fog || areAllies(world, player, components.Owner.player[unit])) return true;
  const seen = fog.seen[teams[player]][components.Position.tile[unit]];
  return seen === EVERYONE || (seen === THE_EXPOSED && !isHiding(world, unit));
}

/** Whether an occupied tile holds an enemy that the player's team sees. */
export function canAimAt(world: Battlefield, player: number, tile: Tile): boolean {
  const { fog, index, teams } = world;
  if (areAllies(world, player, index.stacks.holder[tile])) return false;
  return !fog || fog.seen[teams[player]][tile] !== NOTHING;
}

/** 1 on each tile that is within sight of the player's team. Without fog, that is all of them. */
export function sightMap(world: Battlefield, player: number): Uint8Array {
  const { width, height } = world.grid;
  const map = new Uint8Array(width * height);
  if (!world.fog) return map.fill(1);
  const { eyes, points } = workOf(world);
  listEyes(world, surveyUnits(world), player, eyes);
  points.count = 0;
  for (let tile = 0; tile < map.length; tile++)
    points.add(tile, tile % width, (tile / width) | 0, 0, 0, 0);
  sumOverPoints(world, eyes, points);
  return map.map((_, tile) => Math.min(1, points.total[tile]));
}

/** How far the unit sees, before the bonuses of its tile. */
export function sightOf({ traits, components }: Battlefield, unit: Entity): number {
  return sightWith(traits.units[components.Unit.type[unit]], components.Damage.range[unit]);
}

function sightWith({ sight, dugInRange }: UnitTraits, range: number): number {
  return sight ?? range + dugInRange + BEYOND_REACH;
}

/** Whether each unit itself sees every enemy that it could fire on, so that fog does not bear on fire. */
export function seesAllInReach(world: Battlefield): boolean {
  const { fog, traits } = world;
  if (!fog) return true;
  // A new building lends its range at once, but its view only from the next turn.
  const isOld = (building: Entity): boolean =>
    world.components.Building.builtInTurn[building] < currentTurn(world);
  return (
    !traits.hasHiders &&
    traits.units.every(({ sight }) => sight === null) &&
    world.buildings().every(isOld)
  );
}

/** Whether its terrain hides it, and it has not given itself away in the latest combat. */
export function isHiding({ traits, components, fog }: Battlefield, unit: Entity): boolean {
  const { hidesIn } = traits.units[components.Unit.type[unit]];
  if (!fog || hidesIn.length === 0 || fog.Ambush.hasFired[unit] === 1) return false;
  return hidesIn.includes(components.Terrain.kind[components.Position.tile[unit]]);
}

function surveyUnits(world: Battlefield): Positions {
  const positions = listPositions(world);
  const { sight, isExposed } = workOf(world);
  for (let at = 0; at < positions.count; at++) {
    sight[positions.tile[at]] = 0;
    isExposed[positions.tile[at]] = 0;
  }
  const { Position, Unit, Damage } = world.components;
  const [tiles, types, ranges] = [Position.tile, Unit.type, Damage.range];
  const { units, hasHiders } = world.traits;
  const { archetype } = world.registry.identity;
  for (let unit = FIRST_PIECE, end = world.registry.size; unit < end; unit++) {
    if (archetype[unit] !== UNIT_ARCHETYPE) continue;
    const tile = tiles[unit];
    sight[tile] = greater(sight[tile], sightWith(units[types[unit]], ranges[unit]));
    if (!hasHiders || !isHiding(world, unit)) isExposed[tile] = 1;
  }
  return positions;
}

function listEyes(world: Battlefield, positions: Positions, player: number, eyes: Rings): void {
  const { Position, Owner, Building } = world.components;
  const { sight } = workOf(world);
  eyes.count = 0;
  for (let at = 0; at < positions.count; at++) {
    const tile = positions.tile[at];
    const owner = world.index.stacks.holder[tile];
    if (!areAllies(world, player, owner)) continue;
    const shelter = buildingAt(world, tile);
    const height =
      isManned(world, shelter) && Owner.player[shelter] === owner
        ? buildingTypeOf(world, shelter).rangeBonus
        : 0;
    eyes.add(
      tile,
      positions.x[at],
      positions.y[at],
      0,
      sight[tile] + terrainAt(world, tile).rangeBonus + height,
      1,
    );
  }
  for (const building of world.buildings()) {
    if (!areAllies(world, player, Owner.player[building]) || !isManned(world, building)) continue;
    const tile = Position.tile[building];
    const [x, y] = cellOf(world.grid, tile);
    const radius =
      world.traits.buildings[Building.type[building]].sight ??
      buildingTypeOf(world, building).territoryRadius + BEYOND_REACH;
    eyes.add(tile, x, y, 0, radius + terrainAt(world, tile).rangeBonus, 1);
  }
}

/** Not in the turn in which it is ordered: else a player could order one, look, and take it back. */
function isManned(world: Battlefield, building: Entity): boolean {
  const isOld = world.components.Building.builtInTurn[building] < currentTurn(world);
  return building !== NO_ENTITY && isOld && !isSite(world, building);
}

function isNextTo(world: Battlefield, team: number, tile: Tile): boolean {
  return [tile, ...neighbours(world.grid, tile)].some((near) => {
    const building = buildingAt(world, near);
    const isWatched =
      isManned(world, building) && areAllies(world, team, world.components.Owner.player[building]);
    return isWatched || areAllies(world, team, occupantAt(world, near));
  });
}
