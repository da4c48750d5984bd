// The builders: they capture what is free, build where there is room, and else man the border.
import {
  buildingAt,
  canEnter,
  cellOf,
  checkSite,
  currentTurn,
  type Entity,
  headcountAt,
  idOf,
  NO_ENTITY,
  type Random,
  randomFraction,
  Task,
  type Tile,
} from "@salient/ecs-core";
import type { Desk } from "./desk.ts";
import { strengthAround } from "./forces.ts";
import { WEIGHTS } from "./profile.ts";
import { appealOf, type Blueprint, investmentsOf, SiteMap } from "./sites.ts";
import { best, incomeOf, strengthOf, sumOf, unitTypeOf } from "./strength.ts";
import { isInSight, type Survey } from "./survey.ts";

interface Job {
  readonly tile: Tile;
  /** `null` to capture what stands there. */
  readonly blueprint: Blueprint | null;
  readonly score: number;
}

export class Expansion {
  readonly #survey: Survey;
  readonly #builders: readonly Entity[];
  readonly #random: Random;
  readonly #investments: readonly Blueprint[];
  #siteMap: SiteMap | null = null;

  constructor(survey: Survey, builders: readonly Entity[], random: Random) {
    this.#survey = survey;
    this.#builders = builders;
    this.#random = random;
    this.#investments = investmentsOf(survey);
  }

  /** `budget` is the gold that the army can do without. */
  giveOrders(desk: Desk, budget: number): void {
    for (const builder of this.#builders) {
      if (!desk.isOpen) return;
      if (this.#isBusy(builder)) continue;
      const job = this.#mayGrow() ? this.#chooseJob(builder, budget) : undefined;
      if (job) this.#start(desk, builder, job);
      else this.#standGuard(desk, builder);
    }
  }

  /** The gold that builders will want on arrival, counting those within `steps` of their sites. */
  goldDue(steps = Infinity): number {
    const { world, land } = this.#survey;
    const { Unit, Position } = world.components;
    return sumOf(this.#builders, (builder) => {
      if (Unit.task[builder] !== Task.build) return 0;
      if (land.steps(Position.tile[builder], Unit.goal[builder]) > steps) return 0;
      return world.rules.buildings[Unit.blueprint[builder]].cost ?? 0;
    });
  }

  #isBusy(builder: Entity): boolean {
    const { world, player } = this.#survey;
    const { Unit, Owner } = world.components;
    const task = Unit.task[builder];
    const goal = Unit.goal[builder];
    if (task === Task.idle) return this.#isCapturing(builder);
    if (!canEnter(world, goal, player) || !this.#isSafe(builder, goal)) return false;
    if (task === Task.build) return !checkSite(world, player, Unit.blueprint[builder], goal);
    const building = buildingAt(world, goal);
    return task === Task.move && building !== NO_ENTITY && Owner.player[building] !== player;
  }

  #isCapturing(builder: Entity): boolean {
    const { world, player } = this.#survey;
    const building = buildingAt(world, world.components.Position.tile[builder]);
    return building !== NO_ENTITY && world.components.Owner.player[building] !== player;
  }

  #isSafe(builder: Entity, tile: Tile): boolean {
    const { world, enemyStacks } = this.#survey;
    return strengthAround(world, enemyStacks, tile, 1) <= strengthOf(unitTypeOf(world, builder));
  }

  #mayGrow(): boolean {
    const { world, profile, ownBuildings } = this.#survey;
    const { task } = world.components.Unit;
    const begun = this.#builders.filter((builder) => task[builder] === Task.build).length;
    return (
      (ownBuildings.length + begun - WEIGHTS.firstBuildings) * profile.turnsPerBuilding <=
      currentTurn(world)
    );
  }

  #chooseJob(builder: Entity, budget: number): Job | undefined {
    const capture = this.#bestJob(builder, this.#prizes(), null);
    let build: Job | undefined;
    for (const blueprint of this.#choices(budget - this.goldDue())) {
      build ??= this.#bestJob(builder, this.#sites().sitesFor(blueprint), blueprint);
    }
    if (!capture || !build) return capture ?? build;
    return capture.score + WEIGHTS.captureLure >= build.score ? capture : build;
  }

  /** With gold to spare, the builder's time is what is scarce, so the greatest income comes first. */
  #choices(spare: number): Blueprint[] {
    const { income } = this.#survey;
    const [soonestRepaid, ...others] = this.#investments;
    if (!soonestRepaid) return [];
    const affordable = others.filter(({ cost }) => cost <= spare + income * WEIGHTS.savingTurns);
    const inHand = affordable
      .filter(({ cost, type }) => cost <= spare && incomeOf(type) > incomeOf(soonestRepaid.type))
      .sort((a, b) => incomeOf(b.type) - incomeOf(a.type));
    const isWorthTheWait = isInSight(this.#survey, soonestRepaid.cost, WEIGHTS.incomeTurns);
    return [...new Set([...inHand, ...(isWorthTheWait ? [soonestRepaid] : []), ...affordable])];
  }

  /** The buildings that nobody defends, and that no builder is on the way to. */
  #prizes(): Tile[] {
    const { otherBuildings, land, profile } = this.#survey;
    return otherBuildings
      .filter(({ type, isHq }) => type.captureTurns !== null && !isHq)
      .map(({ tile }) => tile)
      .filter((tile) => this.#isVacant(tile) && land.depth(tile) <= profile.range);
  }

  #isVacant(tile: Tile): boolean {
    const { world } = this.#survey;
    const { task, goal } = world.components.Unit;
    const isClaimed = this.#builders.some(
      (unit) => task[unit] !== Task.idle && goal[unit] === tile,
    );
    return !isClaimed && headcountAt(world, tile) === 0;
  }

  #bestJob(builder: Entity, tiles: readonly Tile[], blueprint: Blueprint | null): Job | undefined {
    const { world, land } = this.#survey;
    const from = world.components.Position.tile[builder];
    let job: Job | undefined;
    for (const tile of tiles) {
      // The dice break ties, which the order of the tiles would break in favour of one seat.
      const score =
        appealOf(this.#survey, tile) - land.steps(from, tile) + randomFraction(this.#random);
      if (job && score <= job.score) continue;
      if (land.connects(from, tile) && this.#isSafe(builder, tile))
        job = { tile, blueprint, score };
    }
    return job;
  }

  #sites(): SiteMap {
    if (this.#siteMap) return this.#siteMap;
    const { rules, components } = this.#survey.world;
    const { task, goal, blueprint } = components.Unit;
    this.#siteMap = new SiteMap(this.#survey, this.#investments);
    for (const unit of this.#builders) {
      if (task[unit] !== Task.build) continue;
      this.#siteMap.reserve(goal[unit], rules.buildings[blueprint[unit]]);
    }
    return this.#siteMap;
  }

  #start(desk: Desk, builder: Entity, { tile, blueprint }: Job): void {
    const { world } = this.#survey;
    if (!blueprint) {
      desk.carryOut([{ task: "move", units: [builder], goal: tile }]);
      return;
    }
    const at = cellOf(world.grid, tile);
    desk.give({ order: "build", type: blueprint.type.id, at, units: [idOf(world, builder)] });
    this.#sites().reserve(tile, blueprint.type);
  }

  /** A building with anyone in it cannot be walked into. */
  #standGuard(desk: Desk, builder: Entity): void {
    const { world, ownBuildings, land } = this.#survey;
    const { Position, Unit } = world.components;
    const from = Position.tile[builder];
    if (Unit.task[builder] === Task.advance) return;
    const posts = ownBuildings.filter(
      ({ tile, type }) => type.captureTurns !== null && (tile === from || this.#isVacant(tile)),
    );
    const post = best(posts, ({ tile }) =>
      this.#isSafe(builder, tile) ? -land.stepsToEnemy(tile) - land.steps(from, tile) : -Infinity,
    );
    const goal = post?.tile ?? this.#survey.home;
    desk.carryOut([{ task: "advance", units: [builder], goal }]);
  }
}
