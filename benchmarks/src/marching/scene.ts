import {
  addBuilding,
  allTiles,
  type Battlefield,
  type BattleOrder,
  buildingAt,
  type Cell,
  canEnter,
  cellOf,
  distance,
  idOf,
  mayRecruit,
  NO_ENTITY,
  NOBODY,
  occupantAt,
  type Tile,
  takeOrder,
  tileOf,
} from "@salient/ecs-core";
import { massBattle, territoryMode } from "@salient/game";
import { SEED, type Tables, tablesWithHp } from "../scenes.ts";

export interface MarchingScene {
  readonly units: number;
  /** Half of them belong to each player. */
  readonly goals: number;
  /** Each has a barracks that buys this many units a turn, and sends them there. */
  readonly recruitsPerGoal: number;
  /** Hit points are multiplied by this, so that deaths about match the recruits. */
  readonly toughness: number;
}

export const BIG_BATTLE: MarchingScene = {
  units: 2000,
  goals: 16,
  recruitsPerGoal: 5,
  toughness: 6,
};
export const SKIRMISH: MarchingScene = { units: 20, goals: 2, recruitsPerGoal: 0, toughness: 20 };
export const BATTLE_TURNS = 20;

const SIDE = 40;
const ENDLESS_GOLD = 1e12;

/**
 * Two armies ordered to goals deep behind each other's lines: by `move` to half of the goals, and
 * by `advance` to the others. Recruits follow them from the rear.
 */
export function marchingBattle(usual: Tables, scene: MarchingScene): Battlefield {
  const tables = tablesWithHp(usual, (hp) => hp * scene.toughness);
  const setup = massBattle(tables, { side: SIDE, units: scene.units, layout: "front", seed: SEED });
  const players = [{ gold: ENDLESS_GOLD }, { gold: ENDLESS_GOLD }];
  const world = territoryMode.createWorld({ tables, seed: SEED, setup: { ...setup, players } });
  const lanes = scene.goals / 2;
  for (const player of [0, 1]) {
    for (let lane = 0; lane < lanes; lane++) openLane(world, scene, player, lane);
  }
  return world;
}

function openLane(world: Battlefield, scene: MarchingScene, player: number, lane: number): void {
  const lanes = scene.goals / 2;
  const y = Math.floor(((lane + 0.5) * SIDE) / lanes);
  const onOwnSide = (inset: number, side: number): Cell => [
    side === 0 ? inset : SIDE - 1 - inset,
    y,
  ];
  const to = cellOf(world.grid, freeTileNear(world, onOwnSide(6, 1 - player)));
  const { Owner } = world.components;
  const units = world
    .units()
    .filter((unit) => Owner.player[unit] === player)
    .filter((_, index) => index % lanes === lane)
    .map((unit) => idOf(world, unit));
  order(world, player, { order: lane % 2 === 0 ? "move" : "advance", units, to });
  if (scene.recruitsPerGoal === 0) return;

  const site = freeTileNear(world, onOwnSide(2, player));
  const at = cellOf(world.grid, site);
  const { buildings, units: types } = world.rules;
  const kinds = [...buildings.keys()].filter((kind) => kind !== world.rules.hq);
  const mayTrain = (kind: number, type: number): boolean => mayRecruit(world, player, kind, type);
  const wanted = types.map((_, step) => (lane + step) % types.length);
  const type = wanted.find((each) => kinds.some((kind) => mayTrain(kind, each)));
  if (type === undefined) throw new Error("The marching battle needs a building that recruits.");
  const barracks = addBuilding(
    world,
    kinds.filter((kind) => mayTrain(kind, type))[0],
    player,
    site,
  );
  // It is finished already, however long it takes to build.
  world.components.Building.builtInTurn[barracks] = 0;
  order(world, player, { order: "rally", at, to });
  order(world, player, {
    order: "repeat",
    at,
    type: types[type].id,
    count: scene.recruitsPerGoal,
  });
}

function freeTileNear(world: Battlefield, cell: Cell): Tile {
  const wanted = tileOf(world.grid, cell);
  const isFree = (tile: Tile): boolean =>
    canEnter(world, tile, NOBODY) &&
    occupantAt(world, tile) === NOBODY &&
    buildingAt(world, tile) === NO_ENTITY;
  const away = (tile: Tile): number => distance(world.grid, wanted, tile);
  return allTiles(world.grid)
    .filter(isFree)
    .sort((a, b) => away(a) - away(b))[0];
}

function order(world: Battlefield, player: number, given: BattleOrder): void {
  const refusal = takeOrder(world, player, given);
  if (refusal) throw new Error(`The marching battle cannot be set up. ${refusal.reason}`);
}
