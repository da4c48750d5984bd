import type { Battlefield } from "./battlefield.ts";
import { assign, IDLE } from "./tasks.ts";
import { buildingAt } from "./tiles.ts";

/** Takes the others' plans out of a copy of the world: their units' orders, and their recruiting. */
export function concealPlans(world: Battlefield, player: number): void {
  const { Owner, Unit, Speed } = world.components;
  for (const unit of world.units()) {
    if (Owner.player[unit] === player || Unit.task[unit] === IDLE.task) continue;
    assign(world, unit, IDLE);
    Speed.saved[unit] = 0;
  }
  const { state } = world;
  state.yards = state.yards.filter(({ at }) => Owner.player[buildingAt(world, at)] === player);
  state.strikes = state.strikes.filter(({ owner }) => owner === player);
}
