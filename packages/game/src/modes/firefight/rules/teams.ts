import { NO_ENTITY, spawn, type Tile } from "@salient/ecs-core";
import { listRows, missingRow } from "@salient/runtime/kit";
import type { PawnSetup, Tables } from "../schema.ts";
import { type FirefightWorld, pawnAt } from "./world.ts";

/** The weapons of the usual team, dealt in rounds so that a team cut short keeps its variety. */
export function usualTeam({ weapons }: Tables, room: number): string[] {
  return listRows(weapons)
    .flatMap(({ id, issued = 0 }) => Array.from({ length: issued }, (_, deal) => ({ id, deal })))
    .sort((a, b) => a.deal - b.deal)
    .slice(0, room)
    .map(({ id }) => id);
}

export function freeSpawns(world: FirefightWorld, team: number): Tile[] {
  return (world.spawns[team] ?? []).filter((tile) => pawnAt(world, tile) === NO_ENTITY);
}

export function weaponFault({ weapons }: Tables, id: string): string | null {
  return missingRow(weapons, id, "weapon");
}

export function sizeFault(size: number, room: number): string | null {
  if (size <= room) return null;
  return `The team is too large: it needs ${size} of its spawn tiles, and has ${room} free.`;
}

export function addPawn(world: FirefightWorld, team: number, tile: Tile, setup: PawnSetup): void {
  const { rules } = world.tables;
  const { health = rules.pawnHealth, movement = rules.pawnMovement } = setup;
  const weapon = world.weapons.findIndex(({ id }) => id === setup.weapon);
  const pawn = spawn(world, "pawn");
  const { Position, Health, Damage, Speed, Owner, Armament } = world.components;
  Position.tile[pawn] = tile;
  Owner.player[pawn] = team;
  Health.hp[pawn] = health;
  Health.max[pawn] = health;
  Speed.movement[pawn] = movement;
  Speed.saved[pawn] = movement;
  Armament.weapon[pawn] = weapon;
  Damage.amount[pawn] = world.weapons[weapon].damage;
  Damage.range[pawn] = world.weapons[weapon].range;
}

/** Puts the teams that the set-up left empty on their spawn tiles. */
export function musterSystem(world: FirefightWorld): void {
  world.state.recruits.forEach((weapons, team) => {
    if (!weapons) return;
    const tiles = freeSpawns(world, team);
    for (const [index, weapon] of weapons.entries()) addPawn(world, team, tiles[index], { weapon });
    world.state.recruits[team] = null;
    world.events?.push({ type: "deployed", team });
  });
}
