import {
  type Battlefield,
  buildingAt,
  buildingTypeOf,
  distance,
  Task,
  tilesWithin,
  type UnitType,
} from "@salient/ecs-core";
import type { Fighter } from "../contenders/contender.ts";
import { ScanGrid } from "../contenders/scan-grid.ts";
import type { PathFinder } from "./path-finder.ts";

interface Walker extends Fighter {
  readonly movement: number;
  readonly goal: number;
  readonly isAdvancing: boolean;
  saved: number;
  /** Last step first. It is kept until it is blocked. */
  path: number[];
}

interface Barracks {
  readonly owner: number;
  readonly type: UnitType;
  readonly count: number;
  readonly rally: number;
  readonly musterTiles: readonly number[];
}

export interface Work {
  alive: number;
  moves: number;
  deaths: number;
  recruits: number;
}

/** The marching battle on plain objects. It leaves out capture, income and victory, in its own favour. */
export class BaselineBattle {
  readonly work: Work = { alive: 0, moves: 0, deaths: 0, recruits: 0 };
  readonly #world: Battlefield;
  readonly #grid: ScanGrid;
  readonly #finder: PathFinder;
  readonly #capacity: Int32Array;
  readonly #barracks: readonly Barracks[];
  readonly #isOpenTo: readonly ((tile: number) => boolean)[];
  readonly #units: Walker[] = [];

  constructor(world: Battlefield, finder: PathFinder) {
    const { Position, Owner, Unit } = world.components;
    this.#world = world;
    this.#grid = new ScanGrid(world);
    this.#finder = finder;
    this.#capacity = new Int32Array(world.ground.moveCost.length).fill(world.rules.stackLimit);
    for (const building of world.buildings()) {
      this.#capacity[Position.tile[building]] = buildingTypeOf(world, building).capacity;
    }
    const { occupant, shelterOwner } = this.#grid;
    this.#isOpenTo = [0, 1].map(
      (player) => (tile) => occupant[tile] !== 1 - player && shelterOwner[tile] !== 1 - player,
    );
    this.#barracks = barracksOf(world);
    for (const unit of world.units()) {
      const type = world.rules.units[Unit.type[unit]];
      this.#enlist(
        type,
        Owner.player[unit],
        Position.tile[unit],
        Unit.goal[unit],
        Unit.task[unit] === Task.advance,
      );
    }
  }

  /** Takes the opening orders, and plays. */
  play(turns: number): void {
    for (const unit of this.#units) this.#findPath(unit);
    for (let turn = 0; turn < turns; turn++) this.#playTurn();
  }

  #playTurn(): void {
    const grid = this.#grid;
    this.#finder.beginTurn?.();
    for (const unit of this.#units) if (unit.path.length > 0) this.#walk(unit);
    for (const unit of this.#units) grid.fire(unit.x, unit.y, unit.owner, unit.range, unit.damage);
    for (const unit of this.#units) unit.hp -= grid.woundAt(unit.x, unit.y);
    grid.endTurn();
    grid.newcomers.fill(0);
    this.#buryDead();
    for (const barracks of this.#barracks) this.#recruit(barracks);
    this.work.alive += this.#units.length;
  }

  #walk(unit: Walker): void {
    const grid = this.#grid;
    const { moveCost } = this.#world.ground;
    if (unit.isAdvancing && grid.scan(unit.x, unit.y, unit.owner, unit.range, 1) > 0) {
      unit.saved = 0;
      return;
    }
    const points = unit.saved + unit.movement;
    if (this.#isBlockedWithin(unit, points)) this.#findPath(unit);
    const { path } = unit;
    let stop = path.length;
    let spent = 0;
    for (let step = path.length - 1, cost = 0; step >= 0; step--) {
      cost += moveCost[path[step]];
      if (cost > points) break;
      if (grid.headcount[path[step]] < this.#capacity[path[step]]) [stop, spent] = [step, cost];
      // The goal is full, so the unit settles on the last tile with room.
      else if (step === 0) unit.path = [];
    }
    unit.saved = points - spent;
    if (spent === 0) return;
    const tile = path[stop];
    path.length = stop;
    grid.leave(unit.x, unit.y);
    unit.x = tile % grid.width;
    unit.y = (tile / grid.width) | 0;
    grid.enter(unit.x, unit.y, unit.owner);
    grid.newcomers[tile]++;
    this.work.moves++;
  }

  #isBlockedWithin({ path, owner }: Walker, points: number): boolean {
    for (let step = path.length - 1, cost = 0; step >= 0 && cost < points; step--) {
      if (!this.#isOpenTo[owner](path[step])) return true;
      cost += this.#world.ground.moveCost[path[step]];
    }
    return false;
  }

  #findPath(unit: Walker): void {
    unit.path = this.#finder.find(
      unit.y * this.#grid.width + unit.x,
      unit.goal,
      this.#isOpenTo[unit.owner],
    );
  }

  #buryDead(): void {
    const units = this.#units;
    let kept = 0;
    for (const unit of units) {
      if (unit.hp > 0) units[kept++] = unit;
      else this.#grid.leave(unit.x, unit.y);
    }
    this.work.deaths += units.length - kept;
    units.length = kept;
  }

  #recruit({ owner, type, count, rally, musterTiles }: Barracks): void {
    for (let released = 0; released < count; released++) {
      const tile = musterTiles.find(
        (at) => this.#isOpenTo[owner](at) && this.#grid.headcount[at] < this.#capacity[at],
      );
      if (tile === undefined) return;
      this.#findPath(this.#enlist(type, owner, tile, rally, true));
      this.work.recruits++;
    }
  }

  #enlist(type: UnitType, owner: number, tile: number, goal: number, isAdvancing: boolean): Walker {
    const { hp, damage, range, movement } = type;
    const x = tile % this.#grid.width;
    const y = (tile / this.#grid.width) | 0;
    const unit: Walker = {
      x,
      y,
      owner,
      damage,
      range,
      hp,
      movement,
      goal,
      isAdvancing,
      saved: 0,
      path: [],
    };
    this.#units.push(unit);
    this.#grid.enter(x, y, owner);
    return unit;
  }
}

function barracksOf(world: Battlefield): Barracks[] {
  return world.state.yards.flatMap(({ at, repeat, rally }) => {
    if (!repeat || rally === null) return [];
    const musterTiles = tilesWithin(world.grid, at, world.rules.recruitRadius)
      .filter((tile) => world.ground.moveCost[tile] > 0)
      .sort((a, b) => distance(world.grid, at, a) - distance(world.grid, at, b));
    const owner = world.components.Owner.player[buildingAt(world, at)];
    return [
      { owner, type: world.rules.units[repeat.type], count: repeat.count, rally, musterTiles },
    ];
  });
}
