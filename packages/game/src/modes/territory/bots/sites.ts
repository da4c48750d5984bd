// What may be built, and where there is room for it.
import { buildingAt, canEnter, NO_ENTITY, terrainAt } from "@salient/ecs-core";
import type { BuildingKind } from "./catalogue.ts";
import type { Point } from "./maths.ts";
import type { Place } from "./routes.ts";
import type { Survey } from "./survey.ts";

export interface Blueprint {
  readonly kind: BuildingKind;
  /** What the next one costs. */
  readonly price: number;
}

/** The buildings that the player may still build, once those that are `planned` stand. */
export function blueprintsOf(survey: Survey, planned: readonly Blueprint[] = []): Blueprint[] {
  const { catalogue, ownBuildings } = survey;
  const owned = catalogue.buildings.map(() => 0);
  for (const { kind } of ownBuildings) owned[kind.row]++;
  for (const { kind } of planned) owned[kind.row]++;
  return catalogue.rosters[survey.player].buildings.flatMap((kind) => {
    const { cost, limit } = kind.type;
    const isUsedUp = limit !== null && owned[kind.row] >= limit;
    return cost === null || isUsedUp
      ? []
      : [{ kind, price: cost + kind.costStep * owned[kind.row] }];
  });
}

/** How far each tile lies from the buildings that stand or are planned, and which tiles the player's claim. */
export class SiteMap {
  readonly #survey: Survey;
  readonly #widest: number;
  /** `widest` less the distance, so that a new array stands for open ground. */
  readonly #nearness: Uint8Array;
  readonly #isClaimed: Uint8Array;

  constructor(survey: Survey) {
    const { world, catalogue, buildings, player } = survey;
    const built = catalogue.buildings.filter(({ type }) => type.cost !== null);
    this.#survey = survey;
    this.#widest = Math.max(
      1,
      ...built.map((kind) => Math.max(roomFor(kind), kind.type.territoryRadius + 3)),
    );
    this.#nearness = new Uint8Array(world.grid.width * world.grid.height);
    this.#isClaimed = new Uint8Array(this.#nearness.length);
    for (const building of buildings)
      this.reserve(building, building.kind, building.owner === player);
  }

  reserve(centre: Point, { type }: BuildingKind, isOwn = true): void {
    const [nearness, isClaimed, widest] = [this.#nearness, this.#isClaimed, this.#widest];
    const { width, height } = this.#survey.world.grid;
    const radius = type.income > 0 || type.territoryRadius > 0 ? widest - 1 : 0;
    const claim = isOwn ? type.territoryRadius : -1;
    for (let y = Math.max(0, centre.y - radius); y <= centre.y + radius && y < height; y++) {
      const down = Math.abs(y - centre.y);
      const lastX = Math.min(width - 1, centre.x + radius - down);
      for (let x = Math.max(0, centre.x - radius + down); x <= lastX; x++) {
        const away = down + Math.abs(x - centre.x);
        if (widest - away > nearness[y * width + x]) nearness[y * width + x] = widest - away;
        if (away <= claim) isClaimed[y * width + x] = 1;
      }
    }
  }

  /** The steps to the nearest building, up to a few more than any spacing. */
  clearanceAt(tile: number): number {
    return this.#widest - this.#nearness[tile];
  }

  /** How many sites for the kind one more of it would close, if it stood here. */
  sitesClosedBy(centre: Point, kind: BuildingKind): number {
    const { world } = this.#survey;
    const crowded = this.#widest - roomFor(kind);
    return this.#countWithin(
      centre,
      roomFor(kind) - 1,
      (tile) => this.#nearness[tile] <= crowded && terrainAt(world, tile).buildable,
    );
  }

  /** How many tiles it would claim that no building of the player's does. */
  landGainedBy(centre: Point, { type }: BuildingKind): number {
    const { moveCost } = this.#survey.world.ground;
    return this.#countWithin(
      centre,
      type.territoryRadius,
      (tile) => !this.#isClaimed[tile] && moveCost[tile] > 0,
    );
  }

  sitesNear(centre: Point, radius: number, kind: BuildingKind): Place[] {
    const { world, player } = this.#survey;
    const { width, height } = world.grid;
    const crowded = this.#widest - roomFor(kind);
    const sites: Place[] = [];
    for (let y = Math.max(0, centre.y - radius); y <= centre.y + radius && y < height; y++) {
      const span = radius - Math.abs(y - centre.y);
      const lastX = Math.min(width - 1, centre.x + span);
      for (let x = Math.max(0, centre.x - span); x <= lastX; x++) {
        const tile = y * width + x;
        if (this.#nearness[tile] > crowded || !terrainAt(world, tile).buildable) continue;
        if (canEnter(world, tile, player) && buildingAt(world, tile) === NO_ENTITY)
          sites.push({ tile, x, y });
      }
    }
    return sites;
  }

  #countWithin(centre: Point, radius: number, counts: (tile: number) => boolean): number {
    const { width, height } = this.#survey.world.grid;
    let count = 0;
    for (let y = Math.max(0, centre.y - radius); y <= centre.y + radius && y < height; y++) {
      const span = radius - Math.abs(y - centre.y);
      const last = y * width + Math.min(width - 1, centre.x + span);
      for (let tile = y * width + Math.max(0, centre.x - span); tile <= last; tile++) {
        if (counts(tile)) count++;
      }
    }
    return count;
  }
}

/** A building that earns nothing is built for the land that it claims, and so needs land to claim. */
function roomFor({ type }: BuildingKind): number {
  return Math.max(1, type.spacing, type.income > 0 ? 0 : type.territoryRadius + 1);
}
