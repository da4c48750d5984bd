// How large an army to keep, of which units, and where to raise it.
import { cellOf, currentTurn, type UnitType, yardAt } from "@salient/ecs-core";
import { builderTypeOf } from "./builders.ts";
import type { Desk } from "./desk.ts";
import { strengthAround } from "./forces.ts";
import { WEIGHTS } from "./profile.ts";
import { best, strengthOf, sumOf } from "./strength.ts";
import { goldOf, type Holding, type Survey } from "./survey.ts";

export class Recruiting {
  private readonly survey: Survey;
  /** The one to use first comes first. */
  private readonly yards: readonly Holding[];
  /** How many of each type the player has, or has paid for. */
  private readonly counts: number[];
  /** The share of the army's strength that each type should make up. */
  private readonly shares: readonly number[];

  constructor(survey: Survey, isAlarmed: boolean) {
    const { world, units, ownBuildings } = survey;
    this.survey = survey;
    this.yards = rankYards(survey, isAlarmed);
    this.shares = sharesOf(survey, this.yards.length);
    this.counts = world.rules.units.map(() => 0);
    for (const unit of units) this.counts[world.components.Unit.type[unit]]++;
    for (const { tile, type } of ownBuildings) {
      if (!type.recruits) continue;
      for (const batch of yardAt(world, tile)?.waiting ?? [])
        this.counts[batch.type] += batch.count;
    }
  }

  /** The gold that it would take to bring the army up to the size that the profile asks for. */
  shortfall(): number {
    const { world, profile, enemySquads, income } = this.survey;
    const enemies = world.state.players.map((_, player) =>
      sumOf(enemySquads, ({ owner, strength }) => (owner === player ? strength : 0)),
    );
    const { units } = world.rules;
    const price = sumOf(
      [...units.keys()],
      (row) => (this.shares[row] * units[row].cost) / strengthOf(units[row]),
    );
    const behind = Math.max(...enemies) * profile.armyToEnemy - this.total(strengthOf);
    const ripeness = Math.min(1, currentTurn(world) / WEIGHTS.openingTurns);
    const standing = income * profile.armyToIncome * ripeness * ripeness - this.total(costOf);
    return Math.min(this.headroom(), Math.max(0, behind * price, standing));
  }

  recruitBuilders(desk: Desk, present: number): void {
    const { world, profile } = this.survey;
    const type = builderTypeOf(world.rules);
    if (!type || this.yards.length === 0) return;
    const onHand = this.counts[world.rules.units.indexOf(type)];
    const wanted = profile.builders - Math.max(present, onHand);
    this.buy(desk, this.yards[0], type, wanted, goldOf(this.survey));
  }

  /** Spends at most `budget`. It waits for the unit that the army lacks, rather than buy another. */
  recruitArmy(desk: Desk, budget: number): void {
    const floor = goldOf(this.survey) - Math.min(budget, this.headroom());
    for (const yard of this.yards) {
      const type = this.mostLacking();
      const room = WEIGHTS.mostUnits - this.total(() => 1);
      this.buy(desk, yard, type, room, goldOf(this.survey) - floor);
    }
  }

  private buy(desk: Desk, yard: Holding, type: UnitType, most: number, budget: number): void {
    const { world, profile } = this.survey;
    const waiting = sumOf(yardAt(world, yard.tile)?.waiting ?? [], ({ count }) => count);
    const count = Math.min(
      most,
      world.rules.recruitsPerTurn * profile.thinkEvery - waiting,
      type.cost > 0 ? Math.floor(budget / type.cost) : most,
    );
    const at = cellOf(world.grid, yard.tile);
    if (count > 0 && desk.give({ order: "recruit", type: type.id, at, count })) {
      this.counts[world.rules.units.indexOf(type)] += count;
    }
  }

  private mostLacking(): UnitType {
    const { units } = this.survey.world.rules;
    const row = best(units.keys(), (row) =>
      this.shares[row] > 0
        ? -((this.counts[row] + 0.5) * strengthOf(units[row])) / this.shares[row]
        : -Infinity,
    );
    return units[row ?? 0];
  }

  private headroom(): number {
    const { world, profile } = this.survey;
    if (profile.armyGrowth === null) return Infinity;
    return Math.max(0, profile.armyGrowth * currentTurn(world) - this.total(costOf));
  }

  private total(measure: (type: UnitType) => number): number {
    const { units } = this.survey.world.rules;
    return this.counts.reduce((sum, count, row) => sum + count * measure(units[row]), 0);
  }
}

function costOf({ cost }: UnitType): number {
  return cost;
}

/** Nearest the front first, or nearest the HQ in an alarm. Recruits are not fed into a siege. */
function rankYards(survey: Survey, isAlarmed: boolean): Holding[] {
  const { world, land, ownBuildings, enemyStacks } = survey;
  const stepsOf = ({ tile }: Holding): number =>
    isAlarmed ? land.stepsToHome(tile) : land.stepsToEnemy(tile);
  const yards = ownBuildings.filter(({ type }) => type.recruits);
  const limit = survey.income * WEIGHTS.spendingTurns;
  const quiet = yards.filter(({ tile }) => strengthAround(world, enemyStacks, tile, 0) <= limit);
  return (quiet.length > 0 ? quiet : yards).sort((a, b) => stepsOf(a) - stepsOf(b));
}

function sharesOf(survey: Survey, yards: number): number[] {
  const { world, profile, income } = survey;
  const { units, recruitsPerTurn } = world.rules;
  // With more gold than the yards can turn into cheap units, a place in the queue is the real price.
  const spending = Math.max(income, goldOf(survey) / WEIGHTS.incomeTurns);
  const placePrice = Math.max(1, spending / Math.max(1, yards * recruitsPerTurn));
  const merits = units.map((type) => {
    const mobility = type.movement > 0 ? 1 : WEIGHTS.immobileMerit;
    const isInSight = type.cost <= goldOf(survey) + income * WEIGHTS.savingTurns;
    return isInSight ? (strengthOf(type) * mobility) / Math.max(type.cost, placePrice) : 0;
  });
  if (profile.units !== "mixed") {
    const only = best(units, (type) =>
      profile.units === "cheapest" ? -type.cost : strengthOf(type),
    );
    return units.map((type) => (type === only ? 1 : 0));
  }
  const top = Math.max(...merits) || 1;
  const weights = merits.map((merit) =>
    merit < top * WEIGHTS.leastMerit ? 0 : raised(merit / top, profile.pickiness),
  );
  const total = sumOf(weights, (weight) => weight) || 1;
  return weights.map((weight) => weight / total);
}

function raised(base: number, power: number): number {
  return power > 0 ? base * raised(base, power - 1) : 1;
}
