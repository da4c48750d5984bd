import type { Tile } from "../grid/grid.ts";
import { type Ground, setMoveCost } from "../grid/ground.ts";
import { NOBODY } from "../players.ts";
import { type Entity, FIRST_PIECE, NO_ENTITY } from "../world/world.ts";
import type { Battlefield } from "./battlefield.ts";
import { Task } from "./components.ts";
import type { Kernel } from "./kernel/kernel.ts";
import { type BattleRules, greatestCapacity } from "./rules.ts";
import { StackIndex } from "./stacks.ts";
import { defenceAt, rangeBonusAt, terrainAt } from "./tiles.ts";

/** The value of a unit's row in the registry's `archetype` column, for loops that skip the query. */
export const UNIT_ARCHETYPE = 1;

/** Holds the tile of a neutral building that nobody may enter. */
const NEUTRAL_WALL = 127;

/** Look-ups derived from the columns. They are in no snapshot, and no result depends on their order. */
export interface Index {
  readonly stacks: StackIndex;
  readonly buildingAt: Int32Array;
  /** What each tile gives its occupants: `rangeBonusAt`, and `defenceAt` with none entrenched. */
  rangeBonus: Uint8Array;
  defence: Int32Array;
  unitCount: number;
  /** How many units have another damage or range than their type. */
  irregulars: number;
  /** How many units have each task. */
  readonly taskCount: Int32Array;
  /** How many units stepped onto each tile this turn, and so are not entrenched. */
  newcomers: Uint16Array;
  /** By row: 1 for those newcomers. It may be shorter than the columns. */
  hasMoved: Uint8Array;
  /** Made for the first crowd, and `null` where it cannot be. */
  kernel: Kernel | null | undefined;
  /** Built when somebody asks, and dropped when a unit comes, goes or moves. */
  unitsByTile: Map<Tile, Entity[]> | null;
}

export function createIndex(rules: BattleRules, tiles: number, players: number): Index {
  return {
    stacks: new StackIndex(tiles, players, Math.min(rules.units.length, greatestCapacity(rules))),
    buildingAt: new Int32Array(tiles),
    rangeBonus: new Uint8Array(tiles),
    defence: new Int32Array(tiles),
    unitCount: 0,
    irregulars: 0,
    taskCount: new Int32Array(Object.keys(Task).length),
    newcomers: new Uint16Array(tiles),
    hasMoved: new Uint8Array(0),
    kernel: undefined,
    unitsByTile: null,
  };
}

export function rebuildIndex(world: Battlefield): void {
  const { index, registry } = world;
  index.stacks.clear();
  index.buildingAt.fill(NO_ENTITY);
  index.taskCount.fill(0);
  index.unitCount = 0;
  index.irregulars = 0;
  index.unitsByTile = null;
  clearNewcomers(world);
  rebuildGrounds(world);
  indexTerrainBonuses(world);
  for (const building of world.buildings()) indexBuilding(world, building);
  // As `indexUnit` for each, but with the columns looked up once: a search restores all the time.
  const { archetype } = registry.identity;
  const {
    Position: { tile },
    Owner: { player },
    Unit: { type, task },
    Damage: { amount, range },
  } = world.components;
  const { taskCount } = index;
  const { units } = world.rules;
  for (let unit = FIRST_PIECE; unit < registry.size; unit++) {
    if (archetype[unit] !== UNIT_ARCHETYPE) continue;
    const row = units[type[unit]];
    joinStack(world, tile[unit], player[unit], type[unit]);
    taskCount[task[unit]]++;
    index.unitCount++;
    if (amount[unit] !== row.damage || range[unit] !== row.range) index.irregulars++;
  }
}

export function indexTerrainBonuses({ index, rules, components }: Battlefield): void {
  const { kind } = components.Terrain;
  const { rangeBonus, defence } = index;
  for (let tile = 0; tile < kind.length; tile++) {
    const terrain = rules.terrain[kind[tile]];
    rangeBonus[tile] = terrain.rangeBonus;
    defence[tile] = terrain.defence;
  }
}

function rebuildGrounds({ grounds, traits, components }: Battlefield): void {
  const { kind } = components.Terrain;
  grounds.forEach((ground, row) => {
    if (grounds.indexOf(ground) === row) updateGround(ground, kind, traits.classes[row].moveCost);
  });
}

function updateGround(ground: Ground, kind: Uint8Array, costs: readonly number[]): void {
  const { moveCost } = ground;
  for (let tile = 0; tile < kind.length; tile++) {
    if (moveCost[tile] !== costs[kind[tile]]) setMoveCost(ground, tile, costs[kind[tile]]);
  }
}

export function indexTerrain(world: Battlefield, tile: Tile): void {
  const kind = world.components.Terrain.kind[tile];
  world.grounds.forEach((ground, row) => {
    setMoveCost(ground, tile, world.traits.classes[row].moveCost[kind]);
  });
  indexBonuses(world, tile);
}

/** A site becomes a building between two turns, so whoever reads the bonuses calls this first. */
export function indexFinishedSites(world: Battlefield): void {
  if (!world.traits.hasSites) return;
  const { tile } = world.components.Position;
  for (const building of world.buildings()) indexBonuses(world, tile[building]);
}

export function clearNewcomers({ index }: Battlefield): void {
  index.newcomers.fill(0);
  if (index.hasMoved.length > 0) index.hasMoved.fill(0);
}

export function isUnit({ registry }: Battlefield, entity: Entity): boolean {
  return registry.identity.archetype[entity] === UNIT_ARCHETYPE;
}

function isIrregular({ components: { Damage, Unit }, rules }: Battlefield, unit: Entity): boolean {
  const { damage, range } = rules.units[Unit.type[unit]];
  return Damage.amount[unit] !== damage || Damage.range[unit] !== range;
}

/** Call it whenever a tile's occupant, building or building's owner changes. */
export function indexBonuses(world: Battlefield, tile: Tile): void {
  const { index } = world;
  if (index.buildingAt[tile] === NO_ENTITY) {
    const { rangeBonus, defence } = terrainAt(world, tile);
    index.rangeBonus[tile] = rangeBonus;
    index.defence[tile] = defence;
  } else {
    index.rangeBonus[tile] = rangeBonusAt(world, tile, index.stacks.holder[tile]);
    index.defence[tile] = defenceAt(world, tile, index.stacks.holder[tile], 0);
  }
}

export function joinStack(world: Battlefield, tile: Tile, owner: number, type: number): void {
  const { stacks } = world.index;
  stacks.add(tile, owner, type);
  if (world.index.buildingAt[tile] !== NO_ENTITY) indexBonuses(world, tile);
}

export function indexUnit(world: Battlefield, unit: Entity): void {
  const { index } = world;
  const { Position, Owner, Unit } = world.components;
  joinStack(world, Position.tile[unit], Owner.player[unit], Unit.type[unit]);
  index.taskCount[Unit.task[unit]]++;
  index.unitCount++;
  if (isIrregular(world, unit)) index.irregulars++;
  index.unitsByTile = null;
}

export function unindexUnit(world: Battlefield, unit: Entity): void {
  const { index } = world;
  const { Position, Owner, Unit } = world.components;
  index.stacks.remove(Position.tile[unit], Owner.player[unit], Unit.type[unit]);
  index.taskCount[Unit.task[unit]]--;
  index.unitCount--;
  if (isIrregular(world, unit)) index.irregulars--;
  index.unitsByTile = null;
}

export function indexBuilding(world: Battlefield, building: Entity): void {
  const { index, components, rules } = world;
  const tile = components.Position.tile[building];
  const owner = components.Owner.player[building];
  index.buildingAt[tile] = building;
  if (rules.buildings[components.Building.type[building]].captureTurns === null) {
    index.stacks.setWall(tile, owner === NOBODY ? NEUTRAL_WALL : owner);
  }
  indexBonuses(world, tile);
}

export function unindexBuilding(world: Battlefield, building: Entity): void {
  const tile = world.components.Position.tile[building];
  world.index.buildingAt[tile] = NO_ENTITY;
  world.index.stacks.setWall(tile, NOBODY);
  indexBonuses(world, tile);
}

export function unitsAt(world: Battlefield, tile: Tile): readonly Entity[] {
  if (!(world.index.stacks.headcount[tile] > 0)) return [];
  world.index.unitsByTile ??= groupUnitsByTile(world);
  return world.index.unitsByTile.get(tile) ?? [];
}

function groupUnitsByTile(world: Battlefield): Map<Tile, Entity[]> {
  const groups = new Map<Tile, Entity[]>();
  for (const unit of world.units()) {
    const tile = world.components.Position.tile[unit];
    const group = groups.get(tile);
    if (group) group.push(unit);
    else groups.set(tile, [unit]);
  }
  return groups;
}

/** Whether the unit changed tile in this turn's movement. It holds until the combat. */
export function hasMoved({ hasMoved: rows }: Index, unit: Entity): boolean {
  return unit < rows.length && rows[unit] === 1;
}
