// Finds a builder the best thing to capture or build, given what the others are doing.
import { areAllies, type Entity, headcountAt, randomFraction } from "@salient/ecs-core";
import type { BuildingKind, UnitKind } from "./catalogue.ts";
import { type Stack, strengthOver } from "./forces.ts";
import { investmentsOf, isYard, paybackOf, wantedYard } from "./investment.ts";
import { gap, type Point, sumOf } from "./maths.ts";
import { frontier } from "./posts.ts";
import { type Place, routeFrom } from "./routes.ts";
import { type Blueprint, SiteMap } from "./sites.ts";
import { depthOf, goldOf, isEnding, mayAttack, type Survey } from "./survey.ts";
import { WEIGHTS } from "./weights.ts";

export interface Builder extends Place {
  readonly unit: Entity;
  readonly kind: UnitKind;
}

export interface Job {
  readonly builder: Builder;
  readonly place: Place;
  /** `null` to capture or guard what stands there. */
  readonly blueprint: Blueprint | null;
  /** The turns until the builder is there. */
  readonly turns: number;
}

interface Offer extends Job {
  /** In steps. */
  readonly score: number;
}

export class JobBoard {
  readonly jobs: Job[] = [];
  readonly #survey: Survey;
  readonly #builders: readonly Builder[];
  readonly #army: readonly Stack[];
  /** The kinds for which a wide search has found no site this turn. */
  readonly #exhausted = new Set<BuildingKind>();
  readonly #dangers = new Map<number, number>();
  #siteMap: SiteMap | null = null;
  #frontier: Place | null = null;

  /** The first builder is the pioneer, who works at the frontier. */
  constructor(survey: Survey, builders: readonly Builder[], army: readonly Stack[]) {
    this.#survey = survey;
    this.#builders = builders;
    this.#army = army;
  }

  add(job: Job): void {
    this.jobs.push(job);
    if (job.blueprint) this.#siteMap?.reserve(job.place, job.blueprint.kind);
  }

  planned(): Blueprint[] {
    return this.jobs.flatMap(({ blueprint }) => blueprint ?? []);
  }

  isVacant({ tile }: Place): boolean {
    return (
      headcountAt(this.#survey.world, tile) === 0 &&
      this.jobs.every(({ place }) => place.tile !== tile)
    );
  }

  /** Whether friends outweigh the enemies who could soon fire on the place, or on the way there. */
  isSafe(builder: Builder, place: Point): boolean {
    const { strengths } = this.#survey;
    const halfWay = { x: (builder.x + place.x) >> 1, y: (builder.y + place.y) >> 1 };
    const danger = Math.max(this.#dangerAt(place), this.#dangerAt(halfWay));
    const own = strengths[builder.kind.row] * WEIGHTS.builderNerve;
    return danger <= own || danger <= own + strengthOver(this.#army, place, 0);
  }

  jobFor(builder: Builder): Job | undefined {
    const capture = builder.kind.captures
      ? this.#bestOffer(builder, this.#prizes(), null)
      : undefined;
    const build = builder.kind.builds ? this.#bestBuilding(builder) : undefined;
    if (!capture || !build) return capture ?? build;
    // A builder who would only wait for the gold may as well walk further.
    const owed = sumOf([...this.planned(), build.blueprint], (blueprint) => blueprint?.price ?? 0);
    const wait = (owed - goldOf(this.#survey)) / Math.max(1, this.#survey.income) - build.turns;
    const lure = WEIGHTS.captureLure + Math.max(0, wait) * builder.kind.movement;
    return capture.score + lure >= build.score ? capture : build;
  }

  #dangerAt(place: Point): number {
    const { world, enemyStacks } = this.#survey;
    const tile = place.y * world.grid.width + place.x;
    const danger = this.#dangers.get(tile) ?? strengthOver(enemyStacks, place, WEIGHTS.dangerTurns);
    this.#dangers.set(tile, danger);
    return danger;
  }

  /** The buildings that nobody defends, and that no builder is on the way to. */
  #prizes(): Place[] {
    const survey = this.#survey;
    return survey.buildings.filter(
      (building) =>
        !areAllies(survey.world, survey.player, building.owner) &&
        building.kind.type.captureTurns !== null &&
        (mayAttack(survey, building.kind) ||
          (!building.isHq && depthOf(survey, building) <= survey.profile.border)) &&
        this.isVacant(building),
    );
  }

  #bestBuilding(builder: Builder): Offer | undefined {
    const survey = this.#survey;
    const planned = this.planned();
    this.#frontier ??= frontier(survey, this.#army);
    const front = this.#frontier;
    const isPioneer =
      builder === this.#builders[0] && survey.turn >= (survey.profile.pioneerFrom ?? Infinity);
    const isForemost = this.#builders.every(
      (it) => gap(builder, front) <= gap(it, front) + WEIGHTS.siteRadius,
    );
    const wanted = wantedYard(survey, planned, front);
    // With the gold in hand, a yard that is wanted for its output cannot wait for a walk to the front.
    const isUrgent = wanted && !wanted.isForward && wanted.price <= goldOf(survey);
    const yard = isForemost || isUrgent ? wanted : undefined;
    const investments = investmentsOf(survey, planned);
    for (const blueprint of yard ? [yard, ...investments] : investments) {
      const centre = (blueprint === yard ? !isUrgent : isPioneer) ? front : builder;
      const within = (radius: number): Offer | undefined =>
        this.#bestOffer(
          builder,
          this.#sites().sitesNear(centre, radius, blueprint.kind),
          blueprint,
          centre,
        );
      const offer =
        within(WEIGHTS.siteRadius) ??
        (this.#exhausted.has(blueprint.kind) ? undefined : within(WEIGHTS.farthestSite));
      if (offer) return offer;
      this.#exhausted.add(blueprint.kind);
    }
    return undefined;
  }

  #bestOffer(
    builder: Builder,
    places: readonly Place[],
    blueprint: Blueprint | null,
    centre: Point = builder,
  ): Offer | undefined {
    if (places.length === 0) return undefined;
    const { world, random } = this.#survey;
    const route = routeFrom(world, builder.kind, builder);
    const offers: Offer[] = [];
    for (const place of places) {
      const cost = route.costAt(place.x, place.y);
      if (cost === Infinity) continue;
      const walk =
        centre === builder ? cost : gap(place, centre) + (cost - gap(builder, centre)) / 2;
      // The dice break ties, which the order of the tiles would break in favour of one seat.
      const score = this.#appealOf(place, blueprint) - walk + randomFraction(random);
      offers.push({ builder, place, blueprint, turns: cost / builder.kind.movement, score });
    }
    return offers
      .sort((a, b) => b.score - a.score)
      .find(({ place }) => this.isSafe(builder, place));
  }

  /**
   * In steps. The middle of the map comes first, since the land behind it can wait. But what is dear
   * and slow to repay goes to the rear.
   */
  #appealOf(place: Place, blueprint: Blueprint | null): number {
    const { home, enemyHome, profile } = this.#survey;
    const pastMiddle = (gap(place, home) - gap(place, enemyHome)) / 2;
    const position = pastMiddle * (pastMiddle > 0 ? -WEIGHTS.overreach : profile.landGrab);
    if (!blueprint) return position;
    const sites = this.#sites();
    const { kind } = blueprint;
    const land = (): number => sites.landGainedBy(place, kind) * profile.landSense;
    if (isEnding(this.#survey) && profile.landSense > 0) return land() * WEIGHTS.lastLand;
    const isSlow = paybackOf(blueprint) > WEIGHTS.quickPayback && !isYard(this.#survey, blueprint);
    // Where the price never rises, it is the land that runs out, so buildings are packed. Else they are spread.
    const spread = kind.costStep > 0 ? land() : 0;
    if (isSlow && blueprint.price > this.#survey.income)
      return spread - pastMiddle * WEIGHTS.rearPull;
    const room = sites.clearanceAt(place.tile) - kind.type.spacing;
    const closed = kind.costStep > 0 ? 0 : sites.sitesClosedBy(place, kind);
    return position + spread + room * WEIGHTS.elbowRoom - closed * WEIGHTS.closedSiteCost;
  }

  #sites(): SiteMap {
    if (this.#siteMap) return this.#siteMap;
    this.#siteMap = new SiteMap(this.#survey);
    for (const { place, blueprint } of this.jobs) {
      if (blueprint) this.#siteMap.reserve(place, blueprint.kind);
    }
    return this.#siteMap;
  }
}
