// The measures by which players are compared. Each gives one figure for each player.

import { distance, tilesWithin } from "../grid/grid.ts";
import { NOBODY } from "../players.ts";
import { FIRST_PIECE, NO_ENTITY } from "../world/world.ts";
import type { Battlefield } from "./battlefield.ts";
import { isUnit } from "./piece-index.ts";
import { areAllies } from "./teams.ts";
import { buildingAt, buildingTypeOf, isSite } from "./tiles.ts";
import { WHOLE } from "./traits.ts";
import { priceOf } from "./treasury.ts";

const UNCLAIMED = 255;

export function zeroForEachPlayer(world: Battlefield): number[] {
  return world.state.players.map(() => 0);
}

/** The owner of each tile, or `NOBODY`. */
export function territoryMap(world: Battlefield): Int8Array {
  const { Position, Owner } = world.components;
  const { moveCost } = world.ground;
  const owners = new Int8Array(moveCost.length).fill(NOBODY);
  const nearest = new Uint8Array(moveCost.length).fill(UNCLAIMED);
  for (const building of world.buildings()) {
    const owner = Owner.player[building];
    if (owner === NOBODY || isSite(world, building)) continue;
    const centre = Position.tile[building];
    const { territoryRadius } = buildingTypeOf(world, building);
    for (const tile of tilesWithin(world.grid, centre, territoryRadius)) {
      const away = distance(world.grid, centre, tile);
      if (moveCost[tile] === 0 || away > nearest[tile]) continue;
      if (away < nearest[tile]) owners[tile] = owner;
      else
        owners[tile] = areAllies(world, owner, owners[tile])
          ? Math.min(owner, owners[tile])
          : NOBODY;
      nearest[tile] = away;
    }
  }
  return owners;
}

export function territoryScores(world: Battlefield): number[] {
  const scores = zeroForEachPlayer(world);
  const owners = territoryMap(world);
  for (let tile = 0; tile < owners.length; tile++) {
    const owner = owners[tile];
    if (owner === NOBODY) continue;
    const building = buildingAt(world, tile);
    const isBuiltOn = building !== NO_ENTITY && world.components.Owner.player[building] === owner;
    scores[owner] += isBuiltOn && !isSite(world, building) ? world.rules.buildingPoints : 1;
  }
  return scores;
}

export function hqHealth(world: Battlefield): number[] {
  const { Building, Owner, Health } = world.components;
  const health = zeroForEachPlayer(world);
  for (const building of world.buildings()) {
    if (Building.type[building] === world.rules.hq) {
      health[Owner.player[building]] += Health.hp[building];
    }
  }
  return health;
}

/** What each player's units cost. */
export function armyValues(world: Battlefield): number[] {
  const { Unit, Owner } = world.components;
  const values = zeroForEachPlayer(world);
  for (const unit of world.units()) {
    values[Owner.player[unit]] += world.rules.units[Unit.type[unit]].cost;
  }
  return values;
}

/** Gold, and the cost of every unit, waiting recruit and building. */
export function totalValues(world: Battlefield): number[] {
  const { player } = world.components.Owner;
  const values = armyValues(world).map((army, owner) => army + world.state.players[owner].gold);
  for (const { at, waiting } of world.state.yards) {
    values[player[buildingAt(world, at)]] += priceOf(world, waiting);
  }
  for (const building of world.buildings()) {
    if (player[building] === NOBODY) continue;
    values[player[building]] += buildingTypeOf(world, building).cost ?? 0;
  }
  return values;
}

/** Gold for each turn, on average, before upkeep. */
export function incomeRates(world: Battlefield): number[] {
  const rates = zeroForEachPlayer(world);
  for (const building of world.buildings()) {
    const owner = world.components.Owner.player[building];
    const { income, incomeEvery } = buildingTypeOf(world, building);
    if (owner !== NOBODY && !isSite(world, building)) rates[owner] += income / incomeEvery;
  }
  return rates;
}

/** The gold that each player's units cost in a turn. */
export function upkeepCosts(world: Battlefield): number[] {
  const costs = zeroForEachPlayer(world);
  if (!world.traits.hasUpkeep) return costs;
  const { Unit, Owner } = world.components;
  for (let unit = FIRST_PIECE; unit < world.registry.size; unit++) {
    if (isUnit(world, unit))
      costs[Owner.player[unit]] += world.traits.units[Unit.type[unit]].upkeep;
  }
  return costs.map((thousandths) => Math.floor(thousandths / WHOLE));
}

/** The least territory that counts towards domination, or `null` if the rules have none. */
export function dominationScore({ traits, ground }: Battlefield): number | null {
  if (!traits.domination) return null;
  let passable = 0;
  for (let tile = 0; tile < ground.moveCost.length; tile++)
    if (ground.moveCost[tile] > 0) passable++;
  return Math.ceil((passable * traits.domination.share) / WHOLE);
}
