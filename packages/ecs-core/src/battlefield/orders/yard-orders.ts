import { type Cell, type Tile, tileOf } from "../../grid/grid.ts";
import type { Refusal } from "../../match/mode.ts";
import { NO_ENTITY } from "../../world/world.ts";
import type { Battlefield } from "../battlefield.ts";
import type { Batch, Yard } from "../state.ts";
import { buildingAt, buildingTypeOf } from "../tiles.ts";
import { earn, priceOf, yardAt } from "../treasury.ts";
import { checkGold, checkOnMap, refuse, refuseUnknownType } from "./checks.ts";
import type { YardOrder } from "./order.ts";

export function orderYard(world: Battlefield, player: number, order: YardOrder): Refusal | null {
  const tile = tileOf(world.grid, order.at);
  const refusal = checkOnMap(world, order.at) ?? checkRecruiter(world, player, tile);
  if (refusal) return refusal;

  if (order.order === "dismiss") return dismiss(world, player, tile);
  if (order.order === "rally") return setRally(world, tile, order.to);
  if (order.type === undefined) return setRepeat(world, tile, null);

  const type = world.rules.units.findIndex(({ id }) => id === order.type);
  if (type < 0) return refuseUnknownType("unit", order.type, world.rules.units);
  const count = order.count ?? 1;
  if (count < 1) return refuse("bad-count", `The count must be at least 1, not ${count}.`);
  return order.order === "repeat"
    ? setRepeat(world, tile, { type, count })
    : recruit(world, player, tile, { type, count });
}

export function recruit(
  world: Battlefield,
  player: number,
  tile: Tile,
  batch: Batch,
): Refusal | null {
  const price = priceOf(world, [batch]);
  const purchase = `${world.rules.units[batch.type].name} x ${batch.count}`;
  const refusal = checkGold(world, player, price, purchase);
  if (refusal) return refusal;

  world.state.players[player].gold -= price;
  const { waiting } = openYard(world, tile);
  const last = waiting.at(-1);
  if (last?.type === batch.type) last.count += batch.count;
  else waiting.push({ ...batch });
  return null;
}

function dismiss(world: Battlefield, player: number, tile: Tile): Refusal | null {
  const yard = yardAt(world, tile);
  if (!yard?.waiting.length) return refuse("nobody-waiting", "No recruits are waiting there.");
  earn(world, player, priceOf(world, yard.waiting));
  yard.waiting = [];
  return null;
}

function setRally(world: Battlefield, tile: Tile, to: Cell | undefined): Refusal | null {
  const offMap = to && checkOnMap(world, to);
  if (offMap) return offMap;
  openYard(world, tile).rally = to ? tileOf(world.grid, to) : null;
  return null;
}

function setRepeat(world: Battlefield, tile: Tile, batch: Batch | null): null {
  openYard(world, tile).repeat = batch;
  return null;
}

function checkRecruiter(world: Battlefield, player: number, tile: Tile): Refusal | null {
  const building = buildingAt(world, tile);
  if (building === NO_ENTITY || world.components.Owner.player[building] !== player) {
    return refuse("no-building", "You have no building there.");
  }
  const { name, recruits } = buildingTypeOf(world, building);
  return recruits ? null : refuse("cannot-recruit", `${name} cannot recruit.`);
}

function openYard(world: Battlefield, at: Tile): Yard {
  const known = yardAt(world, at);
  if (known) return known;
  const yard: Yard = { at, waiting: [], rally: null, repeat: null };
  world.state.yards.push(yard);
  return yard;
}
