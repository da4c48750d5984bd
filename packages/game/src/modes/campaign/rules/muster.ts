import {
  allTiles,
  cellOf,
  type Entity,
  NO_ENTITY,
  NO_TILE,
  randomInt,
  randomItem,
  spawn,
  type Tile,
  tileOf,
} from "@salient/ecs-core";
import { toThousandths } from "@salient/runtime/kit";
import { type CharacterSetup, SIDES } from "../schema.ts";
import { recruitFigures } from "./growth.ts";
import { type CampaignWorld, characterAt, classOf, PLAYER, setFigures, sideOf } from "./world.ts";

/** Without `at`, the character waits off the board for `deploy`. */
export function enlist(world: CampaignWorld, side: number, setup: CharacterSetup): void {
  const { rules } = world.tables;
  const kind = world.classes.findIndex(({ id }) => id === setup.class);
  const usual = recruitFigures(rules, world.classes[kind], setup.rank ?? 1);
  const given = (key: "attack" | "defence" | "health"): number =>
    setup[key] === undefined ? usual[key] : toThousandths(setup[key]);

  const character = spawn(world, "character");
  const { Position, Health, Damage, Speed, Owner, Character } = world.components;
  Position.tile[character] = setup.at ? tileOf(world.grid, setup.at) : NO_TILE;
  Owner.player[character] = side;
  Character.kind[character] = kind;
  Health.max[character] = toThousandths(rules.maxHealth);
  Damage.range[character] = world.classes[kind].reach;
  Speed.movement[character] = world.classes[kind].move;
  setFigures(world, character, {
    rank: usual.rank,
    attack: given("attack"),
    defence: given("defence"),
    health: given("health"),
  });
}

/** Brings a side up to the level's number, with random classes and ranks. */
export function recruit(world: CampaignWorld, side: number): void {
  const { level } = world.state;
  const { party, enemies, enemyRank = level } = world.levels[level - 1];
  const [size, rank] = side === PLAYER ? [party, level] : [enemies, enemyRank];
  const highestRank = Math.min(rank, world.tables.rules.maxRank);
  while (sideOf(world, side).length < size) {
    const kind = randomItem(world.random, classesOnOffer(world, side));
    enlist(world, side, { class: kind, rank: randomInt(world.random, 1, highestRank) });
  }
}

/** Mixing spares the player a hopeless start, such as a party that can barely do damage. */
function classesOnOffer(world: CampaignWorld, side: number): string[] {
  const classes = classesOf(world, side);
  if (side !== PLAYER || !world.tables.rules.mixedParty) return classes;
  const members = sideOf(world, side).map((member) => classOf(world, member).id);
  const counts = classes.map((kind) => members.filter((member) => member === kind).length);
  return classes.filter((_, index) => counts[index] === Math.min(...counts));
}

export function classesOf(world: CampaignWorld, side: number): string[] {
  return world.classes.filter((row) => row.side === SIDES[side]).map(({ id }) => id);
}

export function freeStartTiles(world: CampaignWorld, side: number): Tile[] {
  const { grid } = world;
  return allTiles(grid).filter((tile) => {
    const [x] = cellOf(grid, tile);
    const fromOwnEdge = side === PLAYER ? x : grid.width - 1 - x;
    return fromOwnEdge < world.tables.rules.startColumns && characterAt(world, tile) === NO_ENTITY;
  });
}

export function waitingOf(world: CampaignWorld, side: number): Entity[] {
  return sideOf(world, side).filter((each) => world.components.Position.tile[each] === NO_TILE);
}

/** Puts those who wait off the board on random cells of their side's columns. */
export function deploy(world: CampaignWorld, side: number): void {
  for (const character of waitingOf(world, side)) {
    world.components.Position.tile[character] = randomItem(
      world.random,
      freeStartTiles(world, side),
    );
  }
}
