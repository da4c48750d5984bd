import {
  allTiles,
  cellOf,
  despawn,
  type Entity,
  idOf,
  NO_ENTITY,
  randomItem,
  type System,
  tileOf,
} from "@salient/ecs-core";
import { drawAtTurnLimit, opponentOf, pieceAt } from "@salient/runtime/kit";
import { type ItemRow, MAX_FIGURE } from "../schema.ts";
import { rollArea } from "./skills.ts";
import {
  activePlayer,
  creatureOf,
  creatureRow,
  type DuelWorld,
  isPicking,
  itemRow,
  itemType,
  spawnCreature,
  spawnItem,
} from "./world.ts";

/** Adds to a creature's figure up to a cap, and returns what was added. */
function raise(
  column: Int32Array | Uint16Array,
  creature: Entity,
  by: number,
  cap: number,
): number {
  const gain = Math.min(by, cap - column[creature]);
  column[creature] += gain;
  return gain;
}

function charge(world: DuelWorld, creature: Entity, moves: number): number {
  const energy = moves * creatureRow(world, creature).energy;
  return raise(world.components.Creature.energy, creature, energy, world.tables.rules.fullEnergy);
}

function applyItem(world: DuelWorld, creature: Entity, { raises, amount }: ItemRow): number {
  const { Health, Damage, Speed } = world.components;
  if (raises === "energy") return charge(world, creature, amount);
  const column = { hp: Health.hp, attack: Damage.amount, speed: Speed.movement }[raises];
  const gain = raise(column, creature, amount, MAX_FIGURE);
  Health.max[creature] = Math.max(Health.max[creature], Health.hp[creature]);
  return gain;
}

function move(world: DuelWorld): void {
  const { intent } = world.state;
  if (intent?.order !== "move") return;
  const player = activePlayer(world);
  const creature = creatureOf(world, player);
  const { Position } = world.components;
  const from = Position.tile[creature];
  world.events?.push({ type: "moved", player, from: cellOf(world.grid, from), to: intent.to });
  Position.tile[creature] = tileOf(world.grid, intent.to);
  charge(world, creature, 1);
}

function collectItem(world: DuelWorld): void {
  const { intent } = world.state;
  if (intent?.order !== "move") return;
  const item = pieceAt(world, world.items(), tileOf(world.grid, intent.to));
  if (item === NO_ENTITY) return;
  const player = activePlayer(world);
  const gain = applyItem(world, creatureOf(world, player), itemRow(world, item));
  world.events?.push({
    type: "collected",
    player,
    item: itemType(world, item),
    id: idOf(world, item),
    at: intent.to,
    gain,
  });
  despawn(world, item);
}

function castSkill(world: DuelWorld): void {
  if (world.state.intent?.order !== "skill") return;
  const { grid, random } = world;
  const { Position, Health, Damage, Creature } = world.components;
  const player = activePlayer(world);
  const caster = creatureOf(world, player);
  const enemy = creatureOf(world, opponentOf(player));
  const reaches = rollArea(grid, creatureRow(world, caster).skill, Position.tile[caster], random);
  Creature.energy[caster] = 0;
  world.events?.push({
    type: "cast",
    player,
    cells: allTiles(grid)
      .filter(reaches)
      .map((tile) => cellOf(grid, tile)),
  });
  if (!reaches(Position.tile[enemy])) return;
  const damage = Damage.amount[caster];
  Health.hp[enemy] = Math.max(0, Health.hp[enemy] - damage);
  world.events?.push({ type: "hit", player: opponentOf(player), damage, hp: Health.hp[enemy] });
}

function checkVictory(world: DuelWorld): void {
  const { Health, Owner } = world.components;
  const fallen = world.creatures().find((creature) => Health.hp[creature] <= 0);
  if (fallen) world.outcome = { winner: opponentOf(Owner.player[fallen]), reason: "knockout" };
}

function countFightTurn(world: DuelWorld): void {
  if (!isPicking(world)) world.state.fightTurns++;
}

export function dropItem(world: DuelWorld): void {
  const { grid, random, itemIds } = world;
  const isDue = world.state.fightTurns % world.tables.rules.itemEvery === 0;
  if (!isDue || isPicking(world) || world.outcome || itemIds.length === 0) return;
  const pieces = [...world.creatures(), ...world.items()];
  const taken = new Set(pieces.map((piece) => world.components.Position.tile[piece]));
  const free = allTiles(grid).filter((tile) => !taken.has(tile));
  if (free.length === 0) return;
  const [type, tile] = [randomItem(random, itemIds), randomItem(random, free)];
  const id = idOf(world, spawnItem(world, type, tile));
  world.events?.push({ type: "appeared", item: type, id, at: cellOf(grid, tile) });
}

/** It comes late, so that no other system takes a pick for a turn of the fight. A pass picks at random. */
function enterCreature(world: DuelWorld): void {
  if (!isPicking(world)) return;
  const { intent } = world.state;
  const player = activePlayer(world);
  const creature =
    intent?.order === "pick" ? intent.creature : randomItem(world.random, world.creatureIds);
  spawnCreature(world, player, creature);
  world.events?.push({ type: "picked", player, creature });
}

function closeTurn(world: DuelWorld): void {
  world.state.intent = null;
  drawAtTurnLimit(world, world.tables.rules.turnLimit);
}

export const systems: readonly System<DuelWorld>[] = [
  move,
  collectItem,
  castSkill,
  checkVictory,
  countFightTurn,
  dropItem,
  enterCreature,
  closeTurn,
];
