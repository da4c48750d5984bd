// The builders: they capture what is free, build what repays soonest, and else man the border.
import {
  areAllies,
  buildingAt,
  canEnter,
  checkSite,
  type Entity,
  idOf,
  NO_ENTITY,
  Task,
} from "@salient/ecs-core";
import { goldIn, type Stack, strengthOver } from "./forces.ts";
import { isYard, paybackOf } from "./investment.ts";
import { type Builder, type Job, JobBoard } from "./jobs.ts";
import { best, gap, sumOf } from "./maths.ts";
import type { OrderWriter } from "./order-writer.ts";
import { placeOf } from "./routes.ts";
import { type Blueprint, blueprintsOf } from "./sites.ts";
import { isBait } from "./strikes.ts";
import { goldOf, isEnding, type Survey } from "./survey.ts";
import { WEIGHTS } from "./weights.ts";

export class Expansion {
  readonly #survey: Survey;
  readonly #builders: readonly Builder[];
  readonly #board: JobBoard;
  #idlers = 0;

  constructor(survey: Survey, builders: readonly Entity[], army: readonly Stack[]) {
    const { world, catalogue } = survey;
    const { Position, Unit } = world.components;
    this.#survey = survey;
    this.#builders = builders.map((unit) => {
      const { tile, x, y } = placeOf(world, Position.tile[unit]);
      return { tile, x, y, unit, kind: catalogue.units[Unit.type[unit]] };
    });
    this.#board = new JobBoard(survey, this.#builders, army);
  }

  /** Whether every builder has something to build or capture. */
  get isBusy(): boolean {
    return this.#idlers === 0;
  }

  /**
   * The turns in which the buildings under way repay their price. A yard is part of the
   * army's cost, and in the last turns any building is urgent, for its land.
   */
  get payback(): number {
    const planned = this.#board.planned().filter((it) => !isYard(this.#survey, it));
    const income = sumOf(planned, ({ kind }) => kind.income);
    if (isEnding(this.#survey)) return 0;
    return income > 0 ? sumOf(planned, ({ price }) => price) / income : 0;
  }

  /** The gold to keep in hand, so that no builder waits on arrival. */
  goldDue(): number {
    const { income } = this.#survey;
    let [owed, due] = [0, 0];
    for (const { blueprint, turns } of this.#board.jobs.toSorted((a, b) => a.turns - b.turns)) {
      owed += blueprint?.price ?? 0;
      due = Math.max(due, owed - income * Math.max(0, Math.ceil(turns) - 1));
    }
    return due;
  }

  giveOrders(writer: OrderWriter): void {
    const free = this.#builders.filter((builder) => {
      const job = this.#presentJob(builder);
      if (job) this.#board.add(job);
      return !job;
    });
    for (const builder of free) {
      // Once one has found no work, the others take turns to look, since a vain search costs most.
      const { world, turn, profile } = this.#survey;
      const round = Math.floor(turn / profile.thinkEvery) + idOf(world, builder.unit);
      const looks = this.isBusy || round % WEIGHTS.searchEvery === 0;
      const job = looks && this.#mayGrow() ? this.#board.jobFor(builder) : undefined;
      if (job) this.#start(writer, job);
      else this.#standGuard(writer, builder);
    }
  }

  /**
   * Gold that would lie idle for this turn goes on the sites that builders happen to stand on. What
   * is slow to repay gets only the gold that nothing else is waiting for.
   */
  buildInPassing(writer: OrderWriter, savings: number): void {
    const survey = this.#survey;
    const { world, player, turnsLeft } = survey;
    const arriving = this.#board.jobs.filter(({ turns }) => turns <= 1);
    const dueNow = savings + sumOf(arriving, ({ blueprint }) => blueprint?.price ?? 0);
    const dueSoon = Math.max(dueNow, savings + this.goldDue());
    const choose = (): Blueprint[] =>
      blueprintsOf(survey, built)
        .filter((it) => {
          const due = paybackOf(it) <= WEIGHTS.quickPayback ? dueNow : dueSoon;
          const repays = paybackOf(it) <= turnsLeft * WEIGHTS.paybackShare;
          return repays && it.price <= goldOf(survey) - due;
        })
        .sort((a, b) => paybackOf(a) - paybackOf(b));
    const built: Blueprint[] = [];
    let choices = choose();
    for (const builder of this.#builders) {
      if (choices.length === 0) return;
      const { tile, x, y, kind: handyman } = builder;
      const blueprint = choices.find(
        ({ kind }) =>
          handyman.builds &&
          arriving.every((job) => !job.blueprint || gap(job.place, builder) >= kind.type.spacing) &&
          !checkSite(world, player, kind.row, tile),
      );
      if (!blueprint || !this.#board.isSafe(builder, builder)) continue;
      if (!writer.give({ order: "build", type: blueprint.kind.type.id, at: [x, y] })) continue;
      built.push(blueprint);
      choices = choose();
    }
  }

  /** Fighters who can build do so where they stand, if a building there is safe and soon repaid. */
  settleBehindArmy(writer: OrderWriter, army: readonly Stack[]): void {
    const survey = this.#survey;
    const quick = blueprintsOf(survey).filter((it) => paybackOf(it) <= WEIGHTS.quickPayback);
    for (const stack of army.filter(({ kind }) => kind.builds)) {
      const blueprint = quick.find(
        (it) =>
          it.price <= goldOf(survey) &&
          !isBait(survey, it.kind, goldIn([stack])) &&
          !checkSite(survey.world, survey.player, it.kind.row, stack.tile),
      );
      if (!blueprint) continue;
      const danger = strengthOver(survey.enemyStacks, stack, WEIGHTS.dangerTurns);
      if (danger > strengthOver(army, stack, 0) * WEIGHTS.settleRisk) continue;
      writer.give({ order: "build", type: blueprint.kind.type.id, at: [stack.x, stack.y] });
    }
  }

  /** What the builder is doing, if that is still worth doing. */
  #presentJob(builder: Builder): Job | null {
    const { world, player } = this.#survey;
    const { Unit, Owner } = world.components;
    const task = Unit.task[builder.unit];
    const place = task === Task.idle ? builder : placeOf(world, Unit.goal[builder.unit]);
    const job = {
      builder,
      place,
      blueprint: null,
      turns: gap(builder, place) / builder.kind.movement,
    };
    if (!canEnter(world, place.tile, player)) return null;
    if (task !== Task.idle && !this.#board.isSafe(builder, place)) return null;
    if (task === Task.build) {
      const row = Unit.blueprint[builder.unit];
      const blueprint = blueprintsOf(this.#survey, this.#board.planned()).find(
        ({ kind }) => kind.row === row,
      );
      return blueprint && !checkSite(world, player, row, place.tile) ? { ...job, blueprint } : null;
    }
    const building = buildingAt(world, place.tile);
    const isPrize = building !== NO_ENTITY && !areAllies(world, player, Owner.player[building]);
    return isPrize && builder.kind.captures && task <= Task.move ? job : null;
  }

  #mayGrow(): boolean {
    const { profile, ownBuildings, turn } = this.#survey;
    const begun = ownBuildings.length + this.#board.jobs.length - WEIGHTS.firstBuildings;
    return begun * profile.turnsPerBuilding <= turn;
  }

  #start(writer: OrderWriter, job: Job): void {
    const { builder, place, blueprint } = job;
    const units = [idOf(this.#survey.world, builder.unit)];
    const at = [place.x, place.y] as const;
    // Where a friend stands on the site, the order builds at once, or fails for want of gold.
    const isOrdered =
      blueprint && writer.give({ order: "build", type: blueprint.kind.type.id, at, units });
    if (!isOrdered) writer.command([builder.unit], { task: "move", goal: place.tile, slack: 0 });
    const isPaid = isOrdered && buildingAt(this.#survey.world, place.tile) !== NO_ENTITY;
    this.#board.add(job);
    if (isPaid) this.#board.jobs.pop();
  }

  /** A building with anyone in it cannot be walked into. */
  #standGuard(writer: OrderWriter, builder: Builder): void {
    const { ownBuildings, home, enemyHome } = this.#survey;
    const board = this.#board;
    const post = best(ownBuildings, (post) => {
      const isOpen =
        post.kind.type.captureTurns !== null &&
        (post.tile === builder.tile || board.isVacant(post));
      return isOpen && board.isSafe(builder, post)
        ? -gap(post, enemyHome) / 2 - gap(builder, post)
        : -Infinity;
    });
    const place = post ?? home;
    this.#idlers++;
    board.add({ builder, place, blueprint: null, turns: 0 });
    writer.command([builder.unit], { task: "move", goal: place.tile, slack: 0 });
  }
}
