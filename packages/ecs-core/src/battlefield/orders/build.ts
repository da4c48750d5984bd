import { distance, type Tile, tileOf } from "../../grid/grid.ts";
import type { Refusal } from "../../match/mode.ts";
import { currentTurn, type Entity, NO_ENTITY } from "../../world/world.ts";
import type { Battlefield } from "../battlefield.ts";
import { Task } from "../components.ts";
import { indexBonuses } from "../piece-index.ts";
import { aboutBuilding, addBuilding } from "../pieces.ts";
import { buildingPrice, countBuildings, mayBuild } from "../roster.ts";
import { buildingAt, buildingTypeOf, occupantAt, terrainAt } from "../tiles.ts";
import {
  checkGold,
  checkOnMap,
  isSeenBy,
  refuse,
  refuseNoUnits,
  refuseUnknownType,
} from "./checks.ts";
import type { BuildOrder } from "./order.ts";
import { pickUnits, sendUnits } from "./unit-orders.ts";

export function orderBuild(world: Battlefield, player: number, order: BuildOrder): Refusal | null {
  const type = world.rules.buildings.findIndex(({ id }) => id === order.type);
  if (type < 0) return refuseUnknownType("building", order.type, world.rules.buildings);
  const offMap = checkOnMap(world, order.at);
  if (offMap) return offMap;

  const tile = tileOf(world.grid, order.at);
  const namesBuilders = order.from !== undefined || order.units !== undefined;
  const isForLater =
    namesBuilders && (order.queue || checkBuildersOn(world, player, tile) !== null);
  if (!isForLater) return buildNow(world, player, type, tile);
  const units = pickUnits(world, player, order);
  const builders = units.filter((unit) => isBuilder(world, unit));
  return (
    checkSite(world, player, type, tile) ??
    checkBuilders(world, units) ??
    sendUnits(world, builders, order, { task: Task.build, goal: tile, blueprint: type })
  );
}

/** `reserve` is the gold that must be left afterwards. */
export function buildNow(
  world: Battlefield,
  player: number,
  type: number,
  tile: Tile,
  reserve = 0,
): Refusal | null {
  const { name, cost } = world.rules.buildings[type];
  const price = buildingPrice(world, player, type);
  const refusal =
    checkSite(world, player, type, tile) ??
    checkBuildersOn(world, player, tile) ??
    checkGold(world, player, price + reserve, name);
  if (refusal) return refusal;

  world.state.players[player].gold -= price;
  const building = addBuilding(world, type, player, tile);
  world.components.Building.builtInTurn[building] = currentTurn(world);
  // Only now is it known to be a site.
  indexBonuses(world, tile);
  world.events?.push({
    type: "built",
    ...aboutBuilding(world, building),
    ...(price !== cost && { price }),
  });
  return null;
}

/** Whether the player could build here, given the gold and a unit on the spot. */
export function checkSite(
  world: Battlefield,
  player: number,
  type: number,
  tile: Tile,
): Refusal | null {
  const forbidden = checkAllowed(world, player, type);
  if (forbidden) return forbidden;
  const terrain = terrainAt(world, tile);
  if (!terrain.buildable || terrain.moveCost === 0) {
    return refuse("bad-ground", `Nothing can be built on ${terrain.name}.`);
  }
  const standing = buildingAt(world, tile);
  if (standing !== NO_ENTITY && isSeenBy(world, standing, player)) {
    return refuse("tile-built-on", "A building already stands there.");
  }
  return checkSpacing(world, player, type, tile) ?? checkLimit(world, player, type);
}

/** Whether the player could build this anywhere. */
export function checkBlueprint(world: Battlefield, player: number, type: number): Refusal | null {
  return checkAllowed(world, player, type) ?? checkLimit(world, player, type);
}

function checkAllowed(world: Battlefield, player: number, type: number): Refusal | null {
  if (mayBuild(world, player, type)) return null;
  const { name, cost } = world.rules.buildings[type];
  if (cost === null) return refuse("cannot-be-built", `${name} cannot be built.`);
  return refuse("not-in-faction", `${world.traits.factions[player]?.name} cannot build ${name}.`);
}

export function isBuilder({ traits, components }: Battlefield, unit: Entity): boolean {
  return traits.units[components.Unit.type[unit]].builds;
}

export function checkBuilders(world: Battlefield, units: readonly Entity[]): Refusal | null {
  if (units.length === 0) return refuseNoUnits();
  if (units.some((unit) => isBuilder(world, unit))) return null;
  return refuse("cannot-build", "None of these units can build.");
}

function checkBuildersOn(world: Battlefield, player: number, tile: Tile): Refusal | null {
  if (occupantAt(world, tile) !== player) {
    return refuse("no-units", "None of your units stands there to build it.");
  }
  if (world.index.stacks.hasType(tile, (type) => world.traits.units[type].builds)) return null;
  return refuse("cannot-build", "None of the units there can build.");
}

function checkSpacing(
  world: Battlefield,
  player: number,
  type: number,
  tile: Tile,
): Refusal | null {
  const { name, spacing } = world.rules.buildings[type];
  for (const other of world.buildings()) {
    const away = distance(world.grid, tile, world.components.Position.tile[other]);
    if (away >= spacing) continue;
    const neighbour = buildingTypeOf(world, other);
    if (neighbour.income > 0 && isSeenBy(world, other, player)) {
      const rule = `${name} must be ${spacing} tiles from any building with income`;
      return refuse("too-close", `${rule}, and ${neighbour.name} is ${away} away.`);
    }
  }
  return null;
}

function checkLimit(world: Battlefield, player: number, type: number): Refusal | null {
  const { name, limit } = world.rules.buildings[type];
  if (limit === null || countBuildings(world, player, type) < limit) return null;
  return refuse("limit-reached", `${name} is limited to ${limit} for each player.`);
}
