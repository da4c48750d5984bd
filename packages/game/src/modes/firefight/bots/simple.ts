import {
  type Bot,
  type Entity,
  type Random,
  randomFraction,
  randomItem,
  type Tile,
} from "@salient/ecs-core";
import { bestOf } from "@salient/runtime/kit";
import { destinations } from "../rules/movement.ts";
import { type FirefightTypes, type FirefightWorld, isMustering, teamOf } from "../rules/world.ts";
import {
  enemiesOf,
  fireOptions,
  holdOption,
  moveOption,
  type Option,
  shotWorth,
  stepsToNearest,
} from "./options.ts";
import { WEIGHTS } from "./profile.ts";
import { surveyOf } from "./survey.ts";

/** Chooses for one pawn, given the tiles that its friends are heading for. */
type Tactic = (
  world: FirefightWorld,
  pawn: Entity,
  taken: readonly Tile[],
  random: Random,
) => Option;

/** Fires at anyone in sight, whoever is in the way, and often wanders. */
const blunder: Tactic = (world, pawn, _taken, random) => {
  const tiles = destinations(world, pawn);
  if (tiles.length > 0 && randomFraction(random) < WEIGHTS.wandering) {
    return moveOption(world, pawn, randomItem(random, tiles));
  }
  const shots = fireOptions(world, pawn);
  return shots.length > 0 ? randomItem(random, shots) : closeIn(world, pawn, [], random);
};

/** Takes its best shot, minding its friends, or else closes in. */
export const engage: Tactic = (world, pawn, taken, random) => {
  const worth = (option: Option): number => shotWorth(world, pawn, option);
  const shots = fireOptions(world, pawn).filter((option) => worth(option) >= WEIGHTS.worthAShot);
  return shots.length > 0 ? bestOf(shots, 1, worth)[0] : takePosition(world, pawn, taken, random);
};

/** Steps to the furthest tile that offers a fair shot. At point-blank range both would die. */
const takePosition: Tactic = (world, pawn, taken, random) => {
  const enemies = enemiesOf(world, pawn);
  const { tile: tiles } = world.components.Position;
  const offersShot = (tile: Tile): boolean =>
    enemies.some((enemy) => surveyOf(world).chance(pawn, tile, tiles[enemy]) >= WEIGHTS.worthAShot);
  const posts = destinations(world, pawn).filter(
    (tile) => !taken.includes(tile) && offersShot(tile),
  );
  if (posts.length === 0) return closeIn(world, pawn, taken, random);
  const appeal = (tile: Tile): number => whim(random) + stepsToNearest(world, tile, enemies);
  return moveOption(world, pawn, bestOf(posts, 1, appeal)[0]);
};

/** Up to two steps' worth. It keeps two pawns from circling a wall in step for ever. */
function whim(random: Random): number {
  return 2 * randomFraction(random);
}

const closeIn: Tactic = (world, pawn, taken, random) => {
  const enemies = enemiesOf(world, pawn);
  const tiles = destinations(world, pawn).filter((tile) => !taken.includes(tile));
  if (tiles.length === 0) return fireOptions(world, pawn)[0] ?? holdOption(world, pawn);
  const appeal = (tile: Tile): number => whim(random) - stepsToNearest(world, tile, enemies);
  return moveOption(world, pawn, bestOf(tiles, 1, appeal)[0]);
};

export function planEach(
  world: FirefightWorld,
  pawns: readonly Entity[],
  tactic: Tactic,
  random: Random,
): Option[] {
  const taken: Tile[] = [];
  return pawns.map((pawn) => {
    const option = tactic(world, pawn, taken, random);
    taken.push(option.tile);
    return option;
  });
}

function tacticBot(tactic: Tactic): Bot<FirefightTypes> {
  return {
    decide({ world, player, random }) {
      const pawns = isMustering(world) ? [] : teamOf(world, player);
      return {
        orders: planEach(world, pawns, tactic, random).map(({ order }) => order),
        memory: null,
      };
    },
  };
}

export const easyBot = tacticBot(blunder);
export const normalBot = tacticBot(engage);
