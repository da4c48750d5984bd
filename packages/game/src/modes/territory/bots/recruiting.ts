// How large an army to keep, and where to raise it.
import { cellOf, currentTurn, type UnitType, type Yard, yardAt } from "@salient/ecs-core";
import { builderTypeOf } from "./builders.ts";
import type { Desk } from "./desk.ts";
import { strengthAround } from "./forces.ts";
import { WEIGHTS } from "./profile.ts";
import { best, strengthOf, sumOf } from "./strength.ts";
import { goldOf, type Holding, type Survey } from "./survey.ts";
import { unitMixOf } from "./unit-mix.ts";

export class Recruiting {
  readonly #survey: Survey;
  readonly #isEmergency: boolean;
  /** The one to use first comes first. */
  readonly #yards: readonly Holding[];
  /** How many of each type the player has, or has paid for. */
  readonly #counts: number[];
  readonly #mix: readonly number[];

  constructor(survey: Survey, isEmergency: boolean) {
    const { world, units, ownBuildings } = survey;
    const yards = ownBuildings.filter(({ type }) => type.recruits);
    this.#survey = survey;
    this.#isEmergency = isEmergency;
    this.#yards = isEmergency ? nearestHomeFirst(survey, yards) : nearestFrontFirst(survey, yards);
    this.#mix = unitMixOf(survey, this.#yards.length);
    this.#counts = world.rules.units.map(() => 0);
    for (const unit of units) this.#counts[world.components.Unit.type[unit]]++;
    for (const { type, count } of yards.flatMap((yard) => this.#waitingAt(yard))) {
      this.#counts[type] += count;
    }
  }

  /** The gold that it would take to bring the army up to the size that the profile asks for. */
  shortfall(): number {
    if (this.#yards.length === 0) return 0;
    if (this.#isEmergency) return this.#headroom();
    const { world, profile, income } = this.#survey;
    const pricePerStrength = world.rules.units.reduce(
      (sum, type, row) => sum + (this.#mix[row] * type.cost) / strengthOf(type),
      0,
    );
    const behind = strongestEnemy(this.#survey) * profile.armyToEnemy - this.#total(strengthOf);
    const ripeness = Math.min(1, currentTurn(world) / WEIGHTS.openingTurns);
    const standing = income * profile.armyToIncome * ripeness * ripeness - this.#total(costOf);
    return Math.min(this.#headroom(), Math.max(0, behind * pricePerStrength, standing));
  }

  recruitBuilders(desk: Desk, present: number): void {
    const { world, profile } = this.#survey;
    const type = builderTypeOf(world.rules);
    if (!type || this.#yards.length === 0) return;
    const onHand = this.#counts[world.rules.units.indexOf(type)];
    const wanted = profile.builders - Math.max(present, onHand);
    this.#buy(desk, this.#yards[0], type, wanted, goldOf(this.#survey));
  }

  recruitArmy(desk: Desk, budget: number): void {
    const floor = goldOf(this.#survey) - Math.min(budget, this.#headroom());
    for (const yard of this.#yards) {
      const left = goldOf(this.#survey) - floor;
      const type = this.#mostLacking(left);
      if (type) this.#buy(desk, yard, type, WEIGHTS.mostUnits - this.#total(() => 1), left);
    }
  }

  #buy(desk: Desk, yard: Holding, type: UnitType, most: number, budget: number): void {
    const { world, profile } = this.#survey;
    const rounds = Math.ceil(this.#yards.length / profile.orders.recruiting);
    const output = world.rules.recruitsPerTurn * profile.thinkEvery * rounds;
    const count = Math.min(
      most,
      profile.largestBatch,
      output - sumOf(this.#waitingAt(yard), (batch) => batch.count),
      type.cost > 0 ? Math.floor(budget / type.cost) : most,
    );
    const at = cellOf(world.grid, yard.tile);
    if (count > 0 && desk.give({ order: "recruit", type: type.id, at, count })) {
      this.#counts[world.rules.units.indexOf(type)] += count;
    }
  }

  /** Only in an emergency does it take what it can afford, rather than wait for what it lacks. */
  #mostLacking(budget: number): UnitType | undefined {
    const { units } = this.#survey.world.rules;
    return best(units, (type) => {
      const row = units.indexOf(type);
      if (this.#isEmergency && type.cost > budget) return -Infinity;
      // Counting half of the next unit keeps a small army from starting with one of each type.
      return -((this.#counts[row] + 0.5) * strengthOf(type)) / this.#mix[row];
    });
  }

  #headroom(): number {
    const { world, profile } = this.#survey;
    if (profile.armyGrowth === null) return Infinity;
    return Math.max(0, profile.armyGrowth * currentTurn(world) - this.#total(costOf));
  }

  #waitingAt({ tile }: Holding): Yard["waiting"] {
    return yardAt(this.#survey.world, tile)?.waiting ?? [];
  }

  #total(measure: (type: UnitType) => number): number {
    const { units } = this.#survey.world.rules;
    return this.#counts.reduce((sum, count, row) => sum + count * measure(units[row]), 0);
  }
}

function costOf({ cost }: UnitType): number {
  return cost;
}

function strongestEnemy({ world, enemySquads }: Survey): number {
  const armies = world.state.players.map(() => 0);
  for (const { owner, strength } of enemySquads) armies[owner] += strength;
  return Math.max(...armies);
}

function nearestHomeFirst({ land }: Survey, yards: readonly Holding[]): Holding[] {
  return yards.toSorted((a, b) => land.stepsToHome(a.tile) - land.stepsToHome(b.tile));
}

/** Recruits are not fed into a yard that is under fire, while there is another. */
function nearestFrontFirst(survey: Survey, yards: readonly Holding[]): Holding[] {
  const { world, land, enemyStacks } = survey;
  const quiet = yards.filter(({ tile }) => strengthAround(world, enemyStacks, tile, 0) === 0);
  return (quiet.length > 0 ? quiet : yards).toSorted(
    (a, b) => land.stepsToEnemy(a.tile) - land.stepsToEnemy(b.tile),
  );
}
