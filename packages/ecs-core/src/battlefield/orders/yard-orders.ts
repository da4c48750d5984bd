import { type Cell, type Tile, tileOf } from "../../grid/grid.ts";
import type { Refusal } from "../../match/mode.ts";
import { NO_ENTITY } from "../../world/world.ts";
import type { Battlefield } from "../battlefield.ts";
import { mayRecruit } from "../roster.ts";
import type { Batch, Yard } from "../state.ts";
import { buildingAt, buildingTypeOf, isSite } from "../tiles.ts";
import { earn, priceOf, yardAt } from "../treasury.ts";
import { checkGold, checkOnMap, refuse, refuseUnknownType } from "./checks.ts";
import type { YardOrder } from "./order.ts";

export function orderYard(world: Battlefield, player: number, order: YardOrder): Refusal | null {
  const tile = tileOf(world.grid, order.at);
  const refusal = checkOnMap(world, order.at) ?? checkRecruiter(world, player, tile);
  if (refusal) return refusal;

  if (order.order === "dismiss") return dismiss(world, player, tile);
  if (order.order === "rally") return setRally(world, tile, order.to);

  const single = order.type === undefined ? [] : [{ type: order.type, count: order.count }];
  const batches: Batch[] = [];
  for (const { type: id, count = 1 } of (order.order === "repeat" && order.mix) || single) {
    const type = world.rules.units.findIndex((row) => row.id === id);
    if (type < 0) return refuseUnknownType("unit", id, world.rules.units);
    if (count < 1) return refuse("bad-count", `The count must be at least 1, not ${count}.`);
    const forbidden = checkRecruit(world, player, tile, type);
    if (forbidden) return forbidden;
    batches.push({ type, count });
  }
  return order.order === "repeat"
    ? setRepeat(openYard(world, tile), batches, order.mix !== undefined)
    : recruit(world, player, tile, batches[0]);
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
  delete yard.progress;
  return null;
}

function setRally(world: Battlefield, tile: Tile, to: Cell | undefined): Refusal | null {
  const offMap = to && checkOnMap(world, to);
  if (offMap) return offMap;
  openYard(world, tile).rally = to ? tileOf(world.grid, to) : null;
  return null;
}

export function setRepeat(yard: Yard, [first, ...rest]: readonly Batch[], isMix: boolean): null {
  yard.repeat = first ?? null;
  if (isMix) yard.mix = rest;
  else if (yard.mix) delete yard.mix;
  return null;
}

function checkRecruit(
  world: Battlefield,
  player: number,
  tile: Tile,
  type: number,
): Refusal | null {
  const building = buildingAt(world, tile);
  const [place, unit] = [buildingTypeOf(world, building).name, world.rules.units[type].name];
  if (isSite(world, building)) return refuse("still-a-site", `${place} is still being built.`);
  if (mayRecruit(world, player, world.components.Building.type[building], type)) return null;
  const faction = world.traits.factions[player];
  if (faction?.units?.includes(type) === false) {
    return refuse("not-in-faction", `${faction.name} cannot recruit ${unit}.`);
  }
  return refuse("cannot-recruit", `${place} cannot recruit ${unit}.`);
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
