// What pointing at a tile means. The preview and the click both ask here.
import {
  type Battlefield,
  type BattleOrder,
  buildingAt,
  buildingTypeOf,
  cellOf,
  distance,
  type Entity,
  NO_ENTITY,
  NOBODY,
  occupantAt,
  siegeDamage,
  Task,
  type Tile,
  waypointsOf,
} from "@salient/ecs-core";
import { armyOf, firepower, groupBy, idsOf, leastBy, tileOfPiece } from "./pieces.ts";

/** A command that waits for its tile. */
export type Tool =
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
}

/** Without a tool, the order that suits the tile. */
export function orderFor(aim: Aim, tool: Tool | null): BattleOrder {
  const { world, units, tile, queue } = aim;
  const cell = cellOf(world.grid, tile);
  const errand = { units: idsOf(world, units), ...(queue && { queue }) };
  const chosen = tool ?? { kind: fittingCommand(aim) };
  switch (chosen.kind) {
    case "move":
    case "advance":
      return { order: chosen.kind, to: cell, ...errand };
    case "attack":
      return hasTarget(aim) || !holdsEnemies(aim)
        ? { order: "attack", at: cell, ...errand }
        : { order: "advance", to: cell, ...errand };
    case "strike":
      return { order: "strike", at: cell };
    case "rally":
      return { order: "rally", at: cellOf(world.grid, chosen.yard), to: cell };
    case "build":
      return buildOrder(aim, chosen.type);
  }
}

function holdsEnemies({ world, player, tile }: Aim): boolean {
  return ![NOBODY, player].includes(occupantAt(world, tile));
}

function hasTarget({ world, player, tile }: Aim): boolean {
  const building = buildingAt(world, tile);
  return building !== NO_ENTITY && world.components.Owner.player[building] !== player;
}

/** What can be captured is worth more standing, except an HQ that would fall sooner to gunfire. */
function fittingCommand(aim: Aim): "move" | "advance" | "attack" {
  const { world, units, tile } = aim;
  const walk = holdsEnemies(aim) ? "advance" : "move";
  if (!hasTarget(aim)) return walk;
  const building = buildingAt(world, tile);
  const { captureTurns } = buildingTypeOf(world, building);
  if (captureTurns === null) return "attack";
  if (world.components.Building.type[building] !== world.rules.hq) return walk;
  const damage = siegeDamage(world, building, firepower(world, units));
  const isQuicker = damage * captureTurns >= world.components.Health.hp[building];
  return isQuicker || holdsEnemies(aim) ? "attack" : "move";
}

/** Selected units that are free all go. Otherwise one builder does, and no errand is abandoned. */
function buildOrder(aim: Aim, buildingType: number): BattleOrder {
  const { world, player, units, tile, queue } = aim;
  const { id: type } = world.rules.buildings[buildingType];
  const order = { order: "build", type, at: cellOf(world.grid, tile) } as const;
  if (occupantAt(world, tile) === player) return order;
  if (queue && units.length > 0) return { ...order, units: idsOf(world, units), queue };
  const free = units.filter((unit) => world.components.Unit.task[unit] === Task.idle);
  if (free.length > 0) return { ...order, units: idsOf(world, free) };
  const builder = handiestBuilder(aim, units.length > 0 ? units : armyOf(world, player));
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
    party.map((unit) => ({ unit, finishesFirst: errand !== "" && party.length === 1 })),
  );
  return leastBy(builders, ({ unit, finishesFirst }) => {
    // A siege may never end.
    if (Unit.task[unit] === Task.attack) return Number.POSITIVE_INFINITY;
    const stops = [tileOfPiece(world, unit), ...(finishesFirst ? goalsOf(world, unit) : []), tile];
    const legs = stops.slice(1).map((stop, index) => distance(world.grid, stops[index], stop));
    const reluctance = Unit.task[unit] === Task.idle ? 0 : 1;
    return legs.reduce((sum, leg) => sum + leg) / Speed.movement[unit] + reluctance;
  });
}

/** Where the unit has been told to go, in order. */
export function goalsOf(world: Battlefield, unit: Entity): Tile[] {
  const { task, goal } = world.components.Unit;
  if (task[unit] === Task.idle) return [];
  return [goal[unit], ...waypointsOf(world, unit).map((waypoint) => waypoint.goal)];
}
