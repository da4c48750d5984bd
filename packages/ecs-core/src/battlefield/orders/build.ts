import { distance, type Tile, tileOf } from "../../grid/grid.ts";
import type { Refusal } from "../../match/mode.ts";
import { currentTurn, NO_ENTITY } from "../../world/world.ts";
import type { Battlefield } from "../battlefield.ts";
import { Task } from "../components.ts";
import { aboutBuilding, addBuilding } from "../pieces.ts";
import { buildingAt, buildingTypeOf, occupantAt, terrainAt } from "../tiles.ts";
import { checkGold, checkOnMap, isSeenBy, refuse, refuseUnknownType } from "./checks.ts";
import type { BuildOrder } from "./order.ts";
import { sendUnits } from "./unit-orders.ts";

export function orderBuild(world: Battlefield, player: number, order: BuildOrder): Refusal | null {
  const type = world.rules.buildings.findIndex(({ id }) => id === order.type);
  if (type < 0) return refuseUnknownType("building", order.type, world.rules.buildings);
  const offMap = checkOnMap(world, order.at);
  if (offMap) return offMap;

  const tile = tileOf(world.grid, order.at);
  const namesBuilders = order.from !== undefined || order.units !== undefined;
  const isForLater = namesBuilders && (order.queue || occupantAt(world, tile) !== player);
  if (!isForLater) return buildNow(world, player, type, tile);
  return (
    checkSite(world, player, type, tile) ??
    sendUnits(world, player, order, { task: Task.build, goal: tile, blueprint: type })
  );
}

export function buildNow(
  world: Battlefield,
  player: number,
  type: number,
  tile: Tile,
): Refusal | null {
  const { name, cost } = world.rules.buildings[type];
  const price = cost ?? 0;
  const refusal =
    checkSite(world, player, type, tile) ??
    checkBuilders(world, player, tile) ??
    checkGold(world, player, price, name);
  if (refusal) return refusal;

  world.state.players[player].gold -= price;
  const building = addBuilding(world, type, player, tile);
  world.components.Building.builtInTurn[building] = currentTurn(world);
  world.events?.push({ type: "built", ...aboutBuilding(world, building) });
  return null;
}

/** Whether the player could build here, given the gold and a unit on the spot. */
export function checkSite(
  world: Battlefield,
  player: number,
  type: number,
  tile: Tile,
): Refusal | null {
  const { name, cost } = world.rules.buildings[type];
  if (cost === null) return refuse("cannot-be-built", `${name} cannot be built.`);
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

function checkBuilders(world: Battlefield, player: number, tile: Tile): Refusal | null {
  if (occupantAt(world, tile) === player) return null;
  return refuse("no-units", "None of your units stands there to build it.");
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
  if (limit === null) return null;
  const { Building, Owner } = world.components;
  const owned = world
    .buildings()
    .filter((building) => Building.type[building] === type && Owner.player[building] === player);
  if (owned.length < limit) return null;
  return refuse("limit-reached", `${name} is limited to ${limit} for each player.`);
}
