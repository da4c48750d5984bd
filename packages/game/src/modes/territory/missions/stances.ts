// What a unit does in each stance.
import {
  areAllies,
  buildingTypeOf,
  type Cell,
  cellOf,
  distance,
  type Entity,
  has,
  NOBODY,
  reachFrom,
  Task,
  type Tile,
  tileOf,
} from "@salient/ecs-core";
import type { Directive } from "../schema/actions.ts";
import { aimOf } from "./aims.ts";
import type { MissionWorld } from "./mission.ts";
import { centreOf, type Region, regionOf, stepsTo } from "./places.ts";

export type Errand =
  | { readonly order: "advance"; readonly to: Cell }
  | { readonly order: "attack"; readonly at: Cell };

/** `null` leaves the unit as it is. */
export type Plan = (unit: Entity) => Errand | null;

/** Guards turn out against enemies who come within so many steps of their place. */
const ALARM_STEPS = 3;

export function planFor(world: MissionWorld, directive: Directive): Plan {
  const { player, stance } = directive;
  const region = regionOf(world.mission, directive);
  if (stance === "guard" && region) return guard(world, player, region);
  if (stance === "raid") return raid(world, player, region);
  if (stance !== "pursue") return () => null;
  const objective = world.mission.objectives.find(({ id }) => id === directive.objective);
  const aim = aimOf(world, player, objective?.done ?? objective?.failed);
  if (aim.pieces.length > 0) return assault(world, player, aim.pieces);
  return aim.region ? guard(world, player, aim.region) : raid(world, player);
}

function guard(world: MissionWorld, player: number, region: Region): Plan {
  const stepsAway = (piece: Entity): number =>
    stepsTo(world.grid, region, tileOfPiece(world, piece));
  const intruders = enemies(world, player, world.units()).filter(
    (unit) => stepsAway(unit) <= ALARM_STEPS,
  );
  if (intruders.length > 0) return assault(world, player, intruders);
  return (unit) => (stepsAway(unit) > 0 ? { order: "advance", to: centreOf(region) } : null);
}

/** The enemy's income first, then their HQ, and then their units. */
function raid(world: MissionWorld, player: number, region?: Region): Plan {
  const isWithin = (piece: Entity): boolean =>
    !region || stepsTo(world.grid, region, tileOfPiece(world, piece)) === 0;
  const buildings = enemies(world, player, world.buildings()).filter(isWithin);
  const outposts = buildings.filter(
    (building) => world.components.Building.type[building] !== world.rules.hq,
  );
  const units = enemies(world, player, world.units()).filter(isWithin);
  const plans = [outposts, buildings, units].map((targets) => assault(world, player, targets));
  const fallback = region ? guard(world, player, region) : () => null;
  return (unit) =>
    plans.reduce<Errand | null>((found, plan) => found ?? plan(unit), null) ?? fallback(unit);
}

/** Each unit goes for the nearest target, and fights whoever comes into reach on the way. */
function assault(world: MissionWorld, player: number, targets: readonly Entity[]): Plan {
  const { grid, components, traits } = world;
  const foes = [
    ...new Set(enemies(world, player, world.units()).map((foe) => tileOfPiece(world, foe))),
  ];
  return (unit) => {
    if (targets.length === 0) return null;
    const from = tileOfPiece(world, unit);
    const away = (piece: Entity): number => distance(grid, from, tileOfPiece(world, piece));
    const target = targets.reduce((best, next) => (away(next) < away(best) ? next : best));
    const cell = cellOf(grid, tileOfPiece(world, target));
    const reach = reachFrom(world, unit, from);
    const isEngaged = foes.some((tile) => distance(grid, from, tile) <= reach);
    if (isEngaged || !has(world, target, components.Building))
      return { order: "advance", to: cell };
    const canCapture =
      buildingTypeOf(world, target).captureTurns !== null &&
      traits.units[components.Unit.type[unit]].captures;
    if (canCapture || components.Owner.player[target] === NOBODY)
      return { order: "advance", to: cell };
    return { order: "attack", at: cell };
  };
}

/** Whether the errand would change what the unit is doing. */
export function isNews(world: MissionWorld, unit: Entity, errand: Errand): boolean {
  const { task, goal } = world.components.Unit;
  const tile = tileOf(world.grid, "to" in errand ? errand.to : errand.at);
  if (task[unit] === Task.idle) return tile !== tileOfPiece(world, unit);
  return task[unit] !== Task[errand.order] || goal[unit] !== tile;
}

function enemies(world: MissionWorld, player: number, pieces: readonly Entity[]): Entity[] {
  const owners = world.components.Owner.player;
  return pieces.filter(
    (piece) => owners[piece] !== NOBODY && !areAllies(world, player, owners[piece]),
  );
}

function tileOfPiece({ components }: MissionWorld, piece: Entity): Tile {
  return components.Position.tile[piece];
}
