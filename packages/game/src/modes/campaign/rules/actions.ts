import {
  type Cell,
  cellOf,
  type Entity,
  type Grid,
  NO_ENTITY,
  NO_TILE,
  type Refusal,
  type Tile,
  tileOf,
} from "@salient/ecs-core";
import type { CampaignOrder } from "../schema.ts";
import { type CampaignWorld, characterAt, classOf } from "./world.ts";

const DIRECTIONS = [-1, 0, 1]
  .flatMap((y) => [-1, 0, 1].map((x): Cell => [x, y]))
  .filter(([x, y]) => x !== 0 || y !== 0);

/** The distance in king's moves, which makes a reach a square. */
export function cellsApart({ width }: Grid, from: Tile, to: Tile): number {
  const across = (from % width) - (to % width);
  const down = ((from / width) | 0) - ((to / width) | 0);
  return Math.max(Math.abs(across), Math.abs(down));
}

/** The free cells along the character's row, column and diagonals. It may jump over others. */
export function movesOf(world: CampaignWorld, character: Entity): Tile[] {
  const { Position, Speed } = world.components;
  const [x, y] = cellOf(world.grid, Position.tile[character]);
  const tiles: Tile[] = [];
  for (const step of DIRECTIONS) {
    for (let steps = 1; steps <= Speed.movement[character]; steps++) {
      const tile = tileOf(world.grid, [x + step[0] * steps, y + step[1] * steps]);
      if (tile === NO_TILE) break;
      if (characterAt(world, tile) === NO_ENTITY) tiles.push(tile);
    }
  }
  return tiles;
}

export function targetsOf(world: CampaignWorld, character: Entity): Entity[] {
  const { Position, Damage, Owner } = world.components;
  return world
    .characters()
    .filter(
      (other) =>
        Owner.player[other] !== Owner.player[character] &&
        cellsApart(world.grid, Position.tile[character], Position.tile[other]) <=
          Damage.range[character],
    );
}

/** In thousandths. */
export function damageOf(world: CampaignWorld, attacker: Entity, target: Entity): number {
  const { Damage, Character } = world.components;
  const attack = Damage.amount[attacker];
  const least = Math.round(attack * world.tables.rules.leastDamage);
  return Math.max(attack - Character.defence[target], least);
}

export function applyOrder(
  world: CampaignWorld,
  side: number,
  order: CampaignOrder,
): Refusal | null {
  const refusal = checkOrder(world, side, order);
  if (!refusal) world.state.intent = order;
  return refusal;
}

export function checkOrder(
  world: CampaignWorld,
  side: number,
  order: CampaignOrder,
): Refusal | null {
  const from = tileOf(world.grid, order.from);
  const goal = tileOf(world.grid, order.order === "move" ? order.to : order.at);
  if (from === NO_TILE || goal === NO_TILE) {
    return { code: "off-board", reason: "That cell is off the board." };
  }
  const character = characterAt(world, from);
  if (character === NO_ENTITY || world.components.Owner.player[character] !== side) {
    return { code: "not-your-character", reason: "None of your characters stands there." };
  }
  return (order.order === "move" ? checkMove : checkAttack)(world, character, goal);
}

function checkMove(world: CampaignWorld, character: Entity, to: Tile): Refusal | null {
  const { name, move } = classOf(world, character);
  const from = world.components.Position.tile[character];
  if (characterAt(world, to) !== NO_ENTITY) {
    return { code: "occupied", reason: "Someone is standing there." };
  }
  if (cellsApart(world.grid, from, to) > move) {
    return { code: "too-far", reason: `Too far: the ${name} moves ${cells(move)} at most.` };
  }
  const [[fromX, fromY], [toX, toY]] = [cellOf(world.grid, from), cellOf(world.grid, to)];
  if (fromX === toX || fromY === toY || Math.abs(toX - fromX) === Math.abs(toY - fromY))
    return null;
  return { code: "not-in-line", reason: "A move runs along a row, a column or a diagonal." };
}

function checkAttack(world: CampaignWorld, character: Entity, at: Tile): Refusal | null {
  const { Owner, Position } = world.components;
  const { name, reach } = classOf(world, character);
  const target = characterAt(world, at);
  if (target === NO_ENTITY || Owner.player[target] === Owner.player[character]) {
    return { code: "no-enemy", reason: "No enemy stands there." };
  }
  if (cellsApart(world.grid, Position.tile[character], at) <= reach) return null;
  return { code: "out-of-reach", reason: `Out of reach: the ${name} reaches ${cells(reach)}.` };
}

function cells(count: number): string {
  return count === 1 ? "1 cell" : `${count} cells`;
}
