// What pointing at a tile means. The preview and the click both ask here.
import {
  type Battlefield,
  type BattleOrder,
  buildingAt,
  buildingTypeOf,
  cellOf,
  distance,
  type Entity,
  isExpanding,
  NO_ENTITY,
  NOBODY,
  occupantAt,
  Task,
  type Tile,
  unitsAt,
  waypointsOf,
} from "@salient/ecs-core";
import { siegeBy } from "./firepower.ts";
import { armyOf, groupBy, idsOf, leastBy, tileOfPiece } from "./pieces.ts";
import { buildersAmong, canBesiege, canCapture } from "./roster.ts";
import { isEnemy, isFriend } from "./sides.ts";

/** In turns: an expanding builder is taken off that work only if nobody else is this near. */
const ENDING_EXPANSION = 10;

/** A command that waits for its tile. */
export type Tool = OrderTool | { readonly kind: "ping" };

type OrderTool =
  | { readonly kind: "move" | "advance" | "attack" | "strike" }
  | { readonly kind: "build"; readonly type: number }
  | { readonly kind: "rally"; readonly yard: Tile };

export interface Aim {
  readonly world: Battlefield;
  readonly player: number;
  readonly units: readonly Entity[];
  readonly tile: Tile;
  /** After the orders that the units already have. */
  readonly queue: boolean;
  /** At the pace of the slowest. */
  readonly together: boolean;
}

/** Without a tool, the order that suits the tile. */
export function orderFor(aim: Aim, tool: OrderTool | null): BattleOrder {
  const { world, units, tile, queue, together } = aim;
  const cell = cellOf(world.grid, tile);
  const errand = {
    units: idsOf(world, units),
    ...(queue && { queue }),
    ...(together && { together }),
  };
  const walk = { to: cell, ...errand };
  const chosen = tool ?? { kind: fittingCommand(aim) };
  switch (chosen.kind) {
    case "move":
    case "advance":
      return { order: chosen.kind, ...walk };
    case "attack":
      return hasTarget(aim) || !holdsEnemies(aim)
        ? { order: "attack", at: cell, ...errand }
        : { order: "advance", ...walk };
    case "strike":
      return { order: "strike", at: cell };
    case "rally":
      return { order: "rally", at: cellOf(world.grid, chosen.yard), to: cell };
    case "build":
      return buildOrder(aim, chosen.type);
  }
}

function holdsEnemies({ world, player, tile }: Aim): boolean {
  return isEnemy(world, player, occupantAt(world, tile));
}

function hasTarget({ world, player, tile }: Aim): boolean {
  const building = buildingAt(world, tile);
  return (
    building !== NO_ENTITY && !isFriend(world, player, world.components.Owner.player[building])
  );
}

/** What can be captured is worth more standing, except an HQ that would fall sooner to gunfire. */
function fittingCommand(aim: Aim): "move" | "advance" | "attack" {
  const { world, units, tile } = aim;
  const walk = holdsEnemies(aim) ? "advance" : "move";
  if (!hasTarget(aim) || !canBesiege(world, units)) return walk;
  const building = buildingAt(world, tile);
  const { captureTurns } = buildingTypeOf(world, building);
  if (captureTurns === null) return "attack";
  const isNeutral = world.components.Owner.player[building] === NOBODY;
  if (!isNeutral && !canCapture(world, units)) return "attack";
  if (world.components.Building.type[building] !== world.rules.hq) return walk;
  const isQuicker =
    siegeBy(world, units, building).lost * captureTurns >= world.components.Health.hp[building];
  return isQuicker || holdsEnemies(aim) ? "attack" : "move";
}

export function hasBuilderOn(world: Battlefield, player: number, tile: Tile): boolean {
  return (
    occupantAt(world, tile) === player && buildersAmong(world, unitsAt(world, tile)).length > 0
  );
}

/** Selected builders who are free all go. Otherwise one builder does, and no errand is abandoned. */
function buildOrder(aim: Aim, buildingType: number): BattleOrder {
  const { world, player, tile, queue } = aim;
  const units = buildersAmong(world, aim.units);
  const { id: type } = world.rules.buildings[buildingType];
  const order = { order: "build", type, at: cellOf(world.grid, tile) } as const;
  if (hasBuilderOn(world, player, tile)) return order;
  if (queue && units.length > 0) return { ...order, units: idsOf(world, units), queue };
  const free = units.filter((unit) => world.components.Unit.task[unit] === Task.idle);
  if (free.length > 0) return { ...order, units: idsOf(world, free) };
  const builder = handiestBuilder(
    aim,
    units.length > 0 ? units : buildersAmong(world, armyOf(world, player)),
  );
  if (!builder) return order;
  const { unit, finishesFirst } = builder;
  return { ...order, units: idsOf(world, [unit]), ...(finishesFirst && { queue: true }) };
}

/** Whoever would be there first. A unit that is alone on its errand finishes that first. */
function handiestBuilder(
  { world, tile }: Aim,
  candidates: readonly Entity[],
): { unit: Entity; finishesFirst: boolean } | undefined {
  const { Unit, Speed } = world.components;
  const errands = groupBy(candidates, (unit) => goalsOf(world, unit).join());
  const builders = [...errands].flatMap(([errand, party]) =>
    party.map((unit) => ({
      unit,
      finishesFirst: errand !== "" && party.length === 1 && !isExpanding(world, unit),
    })),
  );
  return leastBy(builders, ({ unit, finishesFirst }) => {
    // A siege may never end.
    if (Unit.task[unit] === Task.attack) return Number.POSITIVE_INFINITY;
    const stops = [tileOfPiece(world, unit), ...(finishesFirst ? goalsOf(world, unit) : []), tile];
    const legs = stops.slice(1).map((stop, index) => distance(world.grid, stops[index], stop));
    const reluctance = isExpanding(world, unit)
      ? ENDING_EXPANSION
      : Number(Unit.task[unit] !== Task.idle);
    return legs.reduce((sum, leg) => sum + leg) / Speed.movement[unit] + reluctance;
  });
}

/** Where the unit has been told to go, in order. */
export function goalsOf(world: Battlefield, unit: Entity): Tile[] {
  const { task, goal } = world.components.Unit;
  if (task[unit] === Task.idle) return [];
  return [goal[unit], ...waypointsOf(world, unit).map((waypoint) => waypoint.goal)];
}
