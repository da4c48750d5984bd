// The measures by which players are compared. Each gives one figure for each player.

import { NOBODY } from "../players.ts";
import { FIRST_PIECE } from "../world/world.ts";
import type { Battlefield } from "./battlefield.ts";
import { isUnit } from "./piece-index.ts";
import { territoryMap } from "./territory.ts";
import { buildingAt, buildingTypeOf, isSite } from "./tiles.ts";
import { WHOLE } from "./traits.ts";
import { priceOf } from "./treasury.ts";

export function zeroForEachPlayer(world: Battlefield): number[] {
  return world.state.players.map(() => 0);
}

export function territoryScores(world: Battlefield): number[] {
  const scores = zeroForEachPlayer(world);
  const owners = territoryMap(world);
  for (let tile = 0; tile < owners.length; tile++)
    if (owners[tile] !== NOBODY) scores[owners[tile]]++;
  const { Position, Owner } = world.components;
  for (const building of world.buildings()) {
    const owner = Owner.player[building];
    const isBuiltOn =
      owner !== NOBODY && owners[Position.tile[building]] === owner && !isSite(world, building);
    if (isBuiltOn) scores[owner] += world.rules.buildingPoints - 1;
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
