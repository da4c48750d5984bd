// What to build, and where there is room for it.
import {
  type BuildingType,
  buildingAt,
  canEnter,
  NO_ENTITY,
  type Tile,
  terrainAt,
} from "@salient/ecs-core";
import { WEIGHTS } from "./profile.ts";
import { best, incomeOf, turnsLeft } from "./strength.ts";
import type { Survey } from "./survey.ts";

export interface Blueprint {
  /** Its row in the rules. */
  readonly row: number;
  readonly type: BuildingType;
  readonly cost: number;
}

/** The buildings that the player may still build. */
export function blueprintsOf({ world, ownBuildings }: Survey): Blueprint[] {
  return world.rules.buildings.flatMap((type, row) => {
    const { cost, limit } = type;
    const isUsedUp =
      limit !== null && ownBuildings.filter((owned) => owned.type === type).length >= limit;
    return cost === null || isUsedUp ? [] : [{ row, type, cost }];
  });
}

/** Those that repay their cost in time, and the one that claims land cheapest. Soonest repaid first. */
export function investmentsOf(survey: Survey): Blueprint[] {
  const blueprints = blueprintsOf(survey);
  const horizon = Math.min(survey.profile.longestPayback, turnsLeft(survey.world));
  const claim = best(blueprints, ({ type, cost }) =>
    type.territoryRadius > 0
      ? (type.territoryRadius * type.territoryRadius) / (cost + 1)
      : -Infinity,
  );
  return blueprints
    .filter((blueprint) => blueprint === claim || paybackOf(blueprint) <= horizon)
    .sort((a, b) => paybackOf(a) - paybackOf(b) || a.cost - b.cost);
}

/** In turns. A building without income has a very long one. */
function paybackOf({ type, cost }: Blueprint): number {
  return type.income > 0 ? cost / incomeOf(type) : Number.MAX_SAFE_INTEGER;
}

/** The open ground, and how far each tile of it lies from buildings that stand or are planned. */
export class SiteMap {
  readonly #survey: Survey;
  readonly #widest: number;
  readonly #clearance: Uint8Array;

  constructor(survey: Survey, blueprints: readonly Blueprint[]) {
    this.#survey = survey;
    this.#widest = Math.max(1, ...blueprints.map(roomFor));
    this.#clearance = new Uint8Array(survey.world.ground.moveCost.length).fill(this.#widest);
    for (const { tile, type } of survey.ownBuildings) this.reserve(tile, type);
    for (const { tile, type } of survey.otherBuildings) this.reserve(tile, type);
  }

  reserve(centre: Tile, { income, territoryRadius }: BuildingType): void {
    const clearance = this.#clearance;
    const { width, height } = this.#survey.world.grid;
    const radius = income > 0 || territoryRadius > 0 ? this.#widest - 1 : 0;
    const centreX = centre % width;
    const centreY = (centre - centreX) / width;
    for (let y = Math.max(0, centreY - radius); y <= centreY + radius && y < height; y++) {
      const down = Math.abs(y - centreY);
      const lastX = Math.min(width - 1, centreX + radius - down);
      for (let x = Math.max(0, centreX - radius + down); x <= lastX; x++) {
        const away = down + Math.abs(x - centreX);
        if (away < clearance[y * width + x]) clearance[y * width + x] = away;
      }
    }
  }

  sitesFor(blueprint: Blueprint): Tile[] {
    const { world, player, land, profile } = this.#survey;
    const room = roomFor(blueprint);
    const sites: Tile[] = [];
    for (let tile = 0; tile < this.#clearance.length; tile++) {
      if (this.#clearance[tile] < room || !terrainAt(world, tile).buildable) continue;
      const isFree = canEnter(world, tile, player) && buildingAt(world, tile) === NO_ENTITY;
      if (isFree && land.depth(tile) <= profile.range) sites.push(tile);
    }
    return sites;
  }
}

/** A building that earns nothing is built for the land that it claims, and so needs land to claim. */
function roomFor({ type }: Blueprint): number {
  return Math.max(1, type.spacing, type.income > 0 ? 0 : type.territoryRadius + 1);
}

/** In steps: how much a builder would rather go to this tile than to one that is as near. */
export function appealOf({ world, land, profile }: Survey, tile: Tile): number {
  const pastMiddle = (land.stepsToHome(tile) - land.stepsToEnemy(tile)) / 2;
  const position = pastMiddle * (pastMiddle > 0 ? -WEIGHTS.overreach : profile.landGrab);
  return position + terrainAt(world, tile).rangeBonus;
}
