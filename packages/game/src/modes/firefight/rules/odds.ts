import { type Entity, NO_ENTITY, type Vector } from "@salient/ecs-core";
import type { Tables, Weapon } from "../schema.ts";
import { fly } from "./firing.ts";
import { advanced, heading, normalBelow, rotated } from "./maths.ts";
import { cellOfPawn, type FirefightWorld, weaponOf } from "./world.ts";

/** One thin wedge of a pawn's fire. */
export interface Ray {
  /** Its angle from the aim, in standard deviations. */
  readonly deviation: number;
  /** The chance that a shot leaves within it. */
  readonly chance: number;
  readonly to: Vector;
  readonly hit: Entity;
}

/** Standard deviations to either side. They hold 99.7% of all shots. */
const FAN_REACH = 3;
const RAYS = 61;

const WEDGES = Array.from({ length: RAYS }, (_, index) => {
  const width = (2 * FAN_REACH) / RAYS;
  const deviation = (index - (RAYS - 1) / 2) * width;
  const chance = normalBelow(deviation + width / 2) - normalBelow(deviation - width / 2);
  return { deviation, chance: chance / (2 * normalBelow(FAN_REACH) - 1) };
});

/** The cone of likely fire, from left to right. Each ray is flown as a real shot would be. */
export function fanOfFire(world: FirefightWorld, pawn: Entity, aim: Vector): Ray[] {
  const from = cellOfPawn(world, pawn);
  const ahead = heading(from, aim);
  const { accuracy } = weaponOf(world, pawn);
  return WEDGES.map(({ deviation, chance }) => {
    const direction = rotated(ahead, deviation * accuracy);
    const { length, hit } = fly(world, pawn, direction);
    return { deviation, chance, to: advanced(from, direction, length), hit };
  });
}

/** For each pawn in the cone, friend or foe, the chance that one use of the weapon hits it. */
export function hitChances(world: FirefightWorld, pawn: Entity, aim: Vector): Map<Entity, number> {
  const perShot = new Map<Entity, number>();
  for (const { hit, chance } of fanOfFire(world, pawn, aim)) {
    if (hit !== NO_ENTITY) perShot.set(hit, (perShot.get(hit) ?? 0) + chance);
  }
  const { shots } = weaponOf(world, pawn);
  return new Map([...perShot].map(([hit, chance]) => [hit, atLeastOnce(chance, shots)]));
}

/** The chance that one use of the weapon hits a pawn this many tiles off, with nothing between. */
export function chanceInTheOpen({ rules }: Tables, weapon: Weapon, tiles: number): number {
  const radius = rules.pawnWidth / 2;
  if (tiles - radius > weapon.range) return 0;
  // At a few tiles and more, the angle that a pawn fills is as good as its sine.
  return atLeastOnce(2 * normalBelow(radius / tiles / weapon.accuracy) - 1, weapon.shots);
}

export function atLeastOnce(chance: number, tries: number): number {
  let allMiss = 1;
  for (let shot = 0; shot < tries; shot++) allMiss *= 1 - chance;
  return 1 - allMiss;
}
