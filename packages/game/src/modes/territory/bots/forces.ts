// Units gathered into stacks and squads. It reads only what any player can see of them.
import {
  type Battlefield,
  defenceAt,
  distance,
  type Entity,
  rangeBonusAt,
  type Tile,
} from "@salient/ecs-core";
import { THOUSANDTHS } from "@salient/runtime/kit";
import { WEIGHTS } from "./profile.ts";
import { sumOf, unitStrength, unitTypeOf } from "./strength.ts";

/** Units that stand together: on one tile, or around the strongest of their tiles. */
export interface Force {
  readonly tile: Tile;
  readonly owner: number;
  readonly units: Entity[];
  strength: number;
  /** What the cover that they stand in adds to their strength. */
  cover: number;
  damage: number;
  /** Of the unit that fires furthest. */
  reach: number;
}

/** One force for each tile, strongest first. */
export function stacksOf(world: Battlefield, units: readonly Entity[]): Force[] {
  const { Position, Owner } = world.components;
  const stacks = new Map<Tile, Force>();
  for (const unit of units) {
    const tile = Position.tile[unit];
    let stack = stacks.get(tile);
    if (!stack) {
      const owner = Owner.player[unit];
      stack = { tile, owner, units: [], strength: 0, cover: 0, damage: 0, reach: 0 };
      stacks.set(tile, stack);
    }
    const type = unitTypeOf(world, unit);
    stack.units.push(unit);
    stack.strength += unitStrength(world, unit);
    stack.damage += type.damage;
    stack.reach = Math.max(stack.reach, type.range);
  }
  for (const stack of stacks.values()) {
    const defence = defenceAt(world, stack.tile, stack.owner, 0) / THOUSANDTHS;
    stack.cover = Math.min(stack.strength, defence * WEIGHTS.shelterWorth);
    stack.reach += rangeBonusAt(world, stack.tile, stack.owner);
  }
  return [...stacks.values()].sort(byStrength);
}

/** Joins each stack to a stronger one of its owner's nearby. The strongest squad comes first. */
export function squadsOf(world: Battlefield, stacks: readonly Force[]): Force[] {
  const squads: Force[] = [];
  for (const stack of stacks) {
    const squad = squads.find(
      ({ tile, owner }) =>
        owner === stack.owner && distance(world.grid, tile, stack.tile) <= WEIGHTS.squadRadius,
    );
    if (!squad) {
      squads.push({ ...stack, units: [...stack.units] });
      continue;
    }
    for (const unit of stack.units) squad.units.push(unit);
    squad.strength += stack.strength;
    squad.cover += stack.cover;
    squad.damage += stack.damage;
    squad.reach = Math.max(squad.reach, stack.reach);
  }
  return squads.sort(byStrength);
}

/** What it takes to beat the forces where they stand. */
export function mightOf(forces: readonly Force[]): number {
  return sumOf(forces, ({ strength, cover }) => strength + cover);
}

/** The might of the forces that could fire on the tile after walking `margin` steps. */
export function strengthAround(
  world: Battlefield,
  forces: readonly Force[],
  tile: Tile,
  margin: number,
): number {
  let sum = 0;
  for (const force of forces) {
    if (distance(world.grid, force.tile, tile) > force.reach + margin) continue;
    sum += force.strength + force.cover;
  }
  return sum;
}

function byStrength(a: Force, b: Force): number {
  return b.strength - a.strength;
}
