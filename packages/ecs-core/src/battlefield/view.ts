// A player's view is a battlefield like any other, with what they may not know taken out.
import { canonicalJson } from "../json.ts";
import { NOBODY } from "../players.ts";
import { resized } from "../typed-arrays.ts";
import { idOf } from "../world/entities.ts";
import { reseed } from "../world/random.ts";
import { restoreSnapshot, takeSnapshot } from "../world/snapshot.ts";
import { type Entity, FIRST_PIECE } from "../world/world.ts";
import type { Battlefield } from "./battlefield.ts";
import { Task } from "./components.ts";
import { takeId } from "./pieces.ts";
import { assign, IDLE } from "./tasks.ts";
import { areAllies } from "./teams.ts";
import { buildingAt, buildingTypeOf, headcountAt } from "./tiles.ts";
import { sees, updateVision } from "./vision.ts";

/** Whether there is more to hide than plans. It lifts when the match ends. */
export function hasFog(world: Battlefield): boolean {
  return world.fog !== null && world.outcome === null;
}

/**
 * Turns a copy of the world into the view of a player, or of `NOBODY`, who has no side. The other
 * teams' orders and recruiting go. Under fog, so do their gold and their unseen units.
 */
export function conceal(world: Battlefield, viewer: number): void {
  const isKnown = (player: number): boolean =>
    viewer !== NOBODY && areAllies(world, viewer, player);
  const { Owner, Unit } = world.components;
  const { state } = world;
  for (const unit of world.units()) {
    if (!isKnown(Owner.player[unit]) && Unit.task[unit] !== Task.idle) assign(world, unit, IDLE);
  }
  state.yards = state.yards.filter(({ at }) => isKnown(Owner.player[buildingAt(world, at)]));
  state.strikes = state.strikes.filter(({ owner }) => isKnown(owner));
  if (!hasFog(world)) return;

  updateVision(world);
  const units = world.units().filter((unit) => viewer !== NOBODY && sees(world, viewer, unit));
  const friends = units.filter((unit) => isKnown(Owner.player[unit]));
  const enemies = units.filter((unit) => !isKnown(Owner.player[unit]));
  state.viewer = viewer;
  state.players.forEach((account, player) => {
    if (isKnown(player)) return;
    account.gold = 0;
    if (state.idsTaken) state.idsTaken[player] = 0;
  });
  renumber(world, enemies, friends);
  keepOnly(world, [...world.buildings(), ...units]);
  clearTraces(world);
}

/** An enemy's own id would tell how many were recruited before it. */
function renumber(world: Battlefield, enemies: Entity[], friends: readonly Entity[]): void {
  const { id } = world.registry.identity;
  const figures = world.registry.arrays.filter((column) => column !== id);
  const byFigures = (a: Entity, b: Entity): number => {
    const column = figures.find((values) => values[a] !== values[b]);
    return column ? column[a] - column[b] : 0;
  };
  // A unit that has changed sides still has one of the enemy's ids.
  const kept = new Set(friends.map((unit) => idOf(world, unit)));
  for (const unit of enemies.sort(byFigures)) {
    do id[unit] = takeId(world, world.components.Owner.player[unit]);
    while (kept.has(id[unit]));
  }
}

/** Packs the pieces in the order of their ids, so that no gap, length or order tells of the others. */
function keepOnly(world: Battlefield, pieces: Entity[]): void {
  pieces.sort((a, b) => idOf(world, a) - idOf(world, b));
  reseed(world.random, world.turnsPlayed);
  const whole = takeSnapshot(world);
  const entityColumns = whole.entityColumns.map((column) => {
    if (column.length === 0) return column;
    const packed = resized(column, FIRST_PIECE + pieces.length);
    pieces.forEach((piece, row) => {
      packed[FIRST_PIECE + row] = column[piece];
    });
    return packed;
  });
  const nextId = pieces.length > 0 ? idOf(world, pieces[pieces.length - 1]) + 1 : 1;
  restoreSnapshot(world, {
    ...whole,
    entityColumns,
    nextId,
    state: JSON.parse(canonicalJson(whole.state)),
  });
}

/** What the unseen units left on the map: their wounds, and their claims on buildings. */
function clearTraces(world: Battlefield): void {
  const { Wounds, Building, Position } = world.components;
  for (let tile = 0; tile < Wounds.perUnit.length; tile++) {
    if (headcountAt(world, tile) === 0) Wounds.perUnit[tile] = 0;
  }
  for (const building of world.buildings()) {
    const canBeClaimed = buildingTypeOf(world, building).captureTurns !== null;
    if (!canBeClaimed || headcountAt(world, Position.tile[building]) > 0) continue;
    Building.claimant[building] = NOBODY;
    Building.heldTurns[building] = 0;
  }
}
