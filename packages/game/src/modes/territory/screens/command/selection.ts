import { type ReadonlySignal, signal } from "@preact/signals";
import { type Battlefield, buildingAt, type Entity, NO_ENTITY, Task } from "@salient/ecs-core";
import { armyOf, byTile, byType, idsOf, survivors, tileOfPiece } from "./pieces.ts";
import { plansOfUnit } from "./plans.ts";

const GROUPS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** The units that a player has picked, and their control groups. It holds ids, which outlive turns. */
export class Selection {
  readonly #view: ReadonlySignal<{ readonly world: Battlefield }>;
  readonly #player: number | null;
  readonly #ids = signal<readonly number[]>([]);
  readonly #groups = signal<ReadonlyMap<number, readonly number[]>>(new Map());

  constructor(view: ReadonlySignal<{ readonly world: Battlefield }>, player: number | null) {
    this.#view = view;
    this.#player = player;
  }

  get units(): Entity[] {
    return survivors(this.#world, this.#ids.value);
  }

  get army(): Entity[] {
    return armyOf(this.#world, this.#player);
  }

  /** The army without those who have something to build, unless that is all of it. */
  get fighters(): Entity[] {
    const free = this.army.filter((unit) => plansOfUnit(this.#world, unit).length === 0);
    return free.length > 0 ? free : this.army;
  }

  /** The groups that still have members, by number. */
  get groups(): [number, Entity[]][] {
    return [...this.#groups.value]
      .map(([number, ids]): [number, Entity[]] => [number, survivors(this.#world, ids)])
      .filter(([, units]) => units.length > 0)
      .sort(([a], [b]) => a - b);
  }

  /** Stacks with nothing to do, those in the open before garrisons. */
  get idleStacks(): Entity[][] {
    const world = this.#world;
    const idle = this.army.filter((unit) => world.components.Unit.task[unit] === Task.idle);
    const housed = (tile: number): number => Number(buildingAt(world, tile) !== NO_ENTITY);
    return [...byTile(world, idle)]
      .sort(([a], [b]) => housed(a) - housed(b) || a - b)
      .map(([, units]) => units);
  }

  get hasMixedSpeeds(): boolean {
    const { movement } = this.#world.components.Speed;
    return new Set(this.units.map((unit) => movement[unit]).filter(Boolean)).size > 1;
  }

  /** Whether exactly these units are selected. */
  is(units: readonly Entity[]): boolean {
    return units.length === this.units.length && this.#hasAll(units);
  }

  /** Other players' units are left out. */
  set(units: readonly Entity[]): void {
    const { player } = this.#world.components.Owner;
    const own = [...new Set(units)].filter((unit) => player[unit] === this.#player);
    this.#ids.value = idsOf(this.#world, own);
  }

  add(units: readonly Entity[]): void {
    this.set([...this.units, ...units]);
  }

  remove(units: readonly Entity[]): void {
    const gone = new Set(units);
    this.set(this.units.filter((unit) => !gone.has(unit)));
  }

  toggle(units: readonly Entity[]): void {
    if (this.#hasAll(units)) this.remove(units);
    else this.add(units);
  }

  /** Builders are left to their work, unless it is asked for twice. */
  setArmy(): void {
    const { fighters } = this;
    this.set(this.is(fighters) ? this.army : fighters);
  }

  /** Every unit of the same types as these. */
  setKinOf(units: readonly Entity[]): void {
    const { type } = this.#world.components.Unit;
    const types = new Set(units.map((unit) => type[unit]));
    this.set(this.army.filter((unit) => types.has(type[unit])));
  }

  /** Keeps half of the units, with the types in proportion. */
  halve(): void {
    const sorted = byType(this.#world, this.units).flatMap(([, units]) => units);
    this.set(sorted.filter((_, index) => index % 2 === 0));
  }

  /** The units that share a tile with the selection, and are part of it or could be. */
  get stackMates(): Entity[] {
    const world = this.#world;
    const tiles = byTile(world, this.units);
    return this.army.filter((unit) => tiles.has(tileOfPiece(world, unit)));
  }

  /** Takes one more, or one fewer, of a type from the selected stacks. */
  adjust(unitType: number, change: 1 | -1): void {
    const chosen = new Set(this.units);
    const { type } = this.#world.components.Unit;
    const unit = this.stackMates.findLast(
      (mate) => type[mate] === unitType && chosen.has(mate) === change < 0,
    );
    if (unit !== undefined) this.toggle([unit]);
  }

  setNextIdle(): void {
    const stacks = this.idleStacks;
    const present = stacks.findIndex((units) => this.#hasAll(units));
    if (stacks.length > 0) this.set(stacks[(present + 1) % stacks.length]);
  }

  /** Without a number, it takes the first that is free, or else the last. */
  saveGroup(number = GROUPS.find((free) => this.group(free).length === 0) ?? GROUPS.length): void {
    this.#groups.value = new Map(this.#groups.value).set(number, this.#ids.value);
  }

  group(number: number): Entity[] {
    return survivors(this.#world, this.#groups.value.get(number) ?? []);
  }

  get #world(): Battlefield {
    return this.#view.value.world;
  }

  #hasAll(units: readonly Entity[]): boolean {
    const chosen = new Set(this.units);
    return units.every((unit) => chosen.has(unit));
  }
}
