// How large an army to keep, and where to raise it.
import { tilesWithin, yardAt } from "@salient/ecs-core";
import type { UnitKind } from "./catalogue.ts";
import { type Stack, strengthOver } from "./forces.ts";
import { best, clamp, gap, sumOf } from "./maths.ts";
import { turnsToReach } from "./mission.ts";
import type { OrderWriter } from "./order-writer.ts";
import { type Place, placeOf } from "./routes.ts";
import { depthOf, gapToNearest, goldOf, type Holding, recruitsAt, type Survey } from "./survey.ts";
import { UnitChoice } from "./unit-choice.ts";
import { WEIGHTS } from "./weights.ts";

interface Yard {
  readonly building: Holding;
  /** The training points that it can still give out before the bot next thinks. */
  points: number;
}

export class Recruiting {
  readonly #survey: Survey;
  readonly #writer: OrderWriter;
  /** The one to use first comes first. */
  readonly #yards: readonly Yard[];
  /** Where the recruits will be wanted. */
  readonly #front: Place;
  /** How many fighters of each kind the player has, or has paid for. */
  readonly #counts: number[];

  constructor(survey: Survey, writer: OrderWriter, army: readonly Stack[]) {
    const { world, catalogue, ownBuildings, enemySquads, enemyBuildings, enemyStacks, home } =
      survey;
    const counts = catalogue.units.map(() => 0);
    for (const { kind, units } of army) counts[kind.row] += units.length;
    const front =
      best(
        enemySquads,
        (squad) => squad.strength / (gapToNearest(ownBuildings, squad) + gap(squad, home) + 1),
      ) ??
      best(enemyBuildings, (building) => -gap(building, home)) ??
      home;
    // Recruits are not fed into a yard under heavy fire, while there is another.
    const remoteness = ({ building }: Yard): number =>
      gap(building, front) +
      (strengthOver(enemyStacks, building, 0) > strengthOver(army, building, 1)
        ? WEIGHTS.longWay
        : 0);
    this.#yards = ownBuildings
      .filter(({ kind, readyIn }) => recruitsAt(survey, kind).length > 0 && readyIn === 0)
      .map((building) => {
        const waiting = yardAt(world, building.tile)?.waiting ?? [];
        for (const { type, count } of waiting) counts[type] += count;
        const owed = sumOf(waiting, ({ type, count }) => count * catalogue.units[type].training);
        return { building, points: world.rules.recruitsPerTurn * survey.profile.thinkEvery - owed };
      })
      .sort((a, b) => remoteness(a) - remoteness(b));
    this.#survey = survey;
    this.#writer = writer;
    this.#counts = counts;
    this.#front = front;
  }

  /**
   * The gold that the army lacks. While buildings repay quickly, a distant enemy counts for little.
   * The longer their `payback`, the more army must come before them.
   */
  shortfall(payback: number): number {
    const { catalogue, enemySquads, ownBuildings, strengths, profile, income } = this.#survey;
    const slowness = profile.armsAhead ? clamp(payback / WEIGHTS.incomeTurns - 1, 0, 1) : 0;
    const leastWeight = Math.max(WEIGHTS.farDanger, slowness);
    const danger = sumOf(enemySquads, (squad) => {
      const steps = gapToNearest(ownBuildings, squad) - squad.reach;
      const turns = steps / Math.max(1, squad.kind.movement);
      const weight = clamp(1 - turns / WEIGHTS.warningTurns, leastWeight, 1);
      // A lone unit that can build is most likely a builder.
      const isLoner =
        squad.kind.builds && squad.stacks.length === 1 && squad.stacks[0].units.length === 1;
      return squad.strength * weight * (isLoner ? WEIGHTS.lonerDanger : 1);
    });
    const odds = profile.armyToEnemy * (1 + slowness * WEIGHTS.paybackOdds);
    const bargain = Math.max(...catalogue.units.map(({ row, price }) => strengths[row] / price));
    const unraised = enemyHoard(this.#survey) * bargain * profile.hoardDanger;
    const behind = (danger + unraised) * odds - this.#total(({ row }) => strengths[row]);
    const standing = profile.vanguard + income * profile.armyToIncome * slowness;
    return Math.max(0, behind / bargain, standing - this.#total(({ price }) => price));
  }

  /** Buys up to `count` of the kind, as near the front as it can. */
  recruit(kind: UnitKind, count: number): void {
    const wanted = this.#counts[kind.row] + count;
    for (const yard of this.#yards) {
      if (!recruitsAt(this.#survey, yard.building.kind).includes(kind)) continue;
      this.#buy(yard, kind, wanted - this.#counts[kind.row], goldOf(this.#survey));
    }
  }

  /** Spends the army's shortfall, or the `spare` gold if that is more and the level allows it. */
  recruitArmy(shortfall: number, spare: number): void {
    const survey = this.#survey;
    const floor = goldOf(survey) - Math.max(shortfall, Math.min(spare, this.#headroom()));
    let choice: UnitChoice | undefined;
    for (const yard of this.#yards) {
      const left = goldOf(survey) - floor;
      const recruits = recruitsAt(survey, yard.building.kind);
      if (yard.points <= 0 || recruits.every(({ type }) => type.cost > left)) continue;
      choice ??= new UnitChoice(
        survey,
        survey.catalogue.units.map(({ row, price }) => this.#counts[row] * price),
      );
      const judge = choice;
      const kind = best(recruits, (kind) => this.#worthOf(judge, yard, kind, left));
      if (!kind || this.#isOutdone(judge, yard, kind, left)) continue;
      // It saves for the best unit, and does not spend the gold on a worse one elsewhere.
      if (kind.type.cost > left) return;
      this.#buy(yard, kind, WEIGHTS.mostUnits - this.#total(() => 1), left);
    }
  }

  /** Whether a yard that is still to be asked has a better kind, which this one does not offer. */
  #isOutdone(choice: UnitChoice, yard: Yard, kind: UnitKind, budget: number): boolean {
    const offered = recruitsAt(this.#survey, yard.building.kind);
    return this.#yards
      .slice(this.#yards.indexOf(yard) + 1)
      .some(
        (other) =>
          other.points > 0 &&
          recruitsAt(this.#survey, other.building.kind).some(
            (rival) =>
              !offered.includes(rival) &&
              this.#worthOf(choice, other, rival, budget) >
                this.#worthOf(choice, yard, kind, budget),
          ),
      );
  }

  /** Its merit, marked down for the walk to the front, and for gold that the yards could not spend on it. */
  #worthOf(choice: UnitChoice, { building }: Yard, kind: UnitKind, budget: number): number {
    const survey = this.#survey;
    const door = doorOf(survey, building, kind);
    if (!door) return -Infinity;
    const walk = this.#walkOf(kind, door);
    if (walk === Infinity) return -Infinity;
    const output =
      (this.#yards.length * survey.world.rules.recruitsPerTurn * kind.price) / kind.training;
    const spent = Math.min(
      1,
      output / Math.max(1, Math.min(budget, survey.income + budget / WEIGHTS.savingTurns)),
    );
    return (
      (Math.max(WEIGHTS.leastMerit, choice.meritOf(kind)) * spent) /
      (1 + walk / WEIGHTS.serviceTurns)
    );
  }

  /** The turns until a recruit is of use. A land unit that can reach no enemy still guards the home. */
  #walkOf(kind: UnitKind, door: Place): number {
    const survey = this.#survey;
    const reach = kind.range + Math.floor(kind.dugInRange / 2);
    const toFront = turnsToReach(survey, kind, door, this.#front, reach);
    const isOnLand = kind.element === "land";
    if (isOnLand && toFront < Infinity) return Math.min(toFront, WEIGHTS.longestWalk);
    const toAny = Math.min(
      toFront,
      ...survey.enemyBuildings.map((it) => turnsToReach(survey, kind, door, it)),
    );
    if (!isOnLand) return toAny;
    return toAny < Infinity ? WEIGHTS.longestWalk : WEIGHTS.strandedWalk;
  }

  #buy(yard: Yard, kind: UnitKind, most: number, budget: number): void {
    const { cost, id } = kind.type;
    const affordable = cost > 0 ? Math.floor(budget / cost) : most;
    const count = Math.min(most, affordable, Math.ceil(yard.points / kind.training));
    const { x, y } = yard.building;
    if (count <= 0 || !this.#writer.give({ order: "recruit", type: id, at: [x, y], count })) return;
    yard.points -= count * kind.training;
    this.#counts[kind.row] += count;
  }

  #headroom(): number {
    const { profile, turn } = this.#survey;
    if (profile.armyGrowth === null) return Infinity;
    return Math.max(0, profile.armyGrowth * turn - this.#total(({ price }) => price));
  }

  #total(measure: (kind: UnitKind) => number): number {
    return sumOf(this.#survey.catalogue.units, (kind) => this.#counts[kind.row] * measure(kind));
  }
}

/** The savings of an enemy who has a builder deep in the player's land, and so could raise an army there. */
function enemyHoard(survey: Survey): number {
  const hoards = survey.enemyStacks
    .filter((stack) => stack.kind.builds && depthOf(survey, stack) < WEIGHTS.hoardDepth)
    .map(({ owner }) => survey.world.state.players[owner].gold - WEIGHTS.usualSavings);
  return Math.max(0, ...hoards);
}

/** A tile on which a recruit of the kind could appear. A boat needs water near its yard. */
function doorOf({ world }: Survey, yard: Holding, { moveCost }: UnitKind): Place | undefined {
  const isOpen = (tile: number): boolean => moveCost[world.components.Terrain.kind[tile]] > 0;
  if (isOpen(yard.tile)) return yard;
  const tile = tilesWithin(world.grid, yard.tile, world.rules.recruitRadius).find(isOpen);
  return tile === undefined ? undefined : placeOf(world, tile);
}
