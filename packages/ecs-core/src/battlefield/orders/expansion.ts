// Builders who pick their own sites: each takes the nearest that is free, safe and not another's.

import { NO_TILE, type Tile, tilesWithin } from "../../grid/grid.ts";
import { reachableFrom } from "../../grid/reachable.ts";
import { entityById, idOf } from "../../world/entities.ts";
import type { Entity } from "../../world/world.ts";
import type { Battlefield } from "../battlefield.ts";
import { Task } from "../components.ts";
import { mostInland } from "../muster.ts";
import { beginTask, dropExpansion, finishTask, unitsWithTask } from "../tasks.ts";
import { areAllies } from "../teams.ts";
import { buildingTypeOf, groundOf, standingRange, terrainAt } from "../tiles.ts";
import { sees, updateVision } from "../vision.ts";
import { checkSite } from "./build.ts";
import { isSeenBy } from "./checks.ts";

/** How many steps a builder looks for a site: first close by, which mostly does. */
const SEARCHES = [8, 48];

/** Finds sites for one player's buildings of one type. It sees only what an order may see. */
export class SiteFinder {
  readonly #world: Battlefield;
  readonly #player: number;
  readonly #type: number;
  /** Too near a building or another builder's site, or in an enemy's range. */
  readonly #taken = new Set<Tile>();
  readonly #blocked = new Set<Tile>();

  /** The sites of the `released` builders count as free. */
  constructor(world: Battlefield, player: number, type: number, released: readonly Entity[]) {
    this.#world = world;
    this.#player = player;
    this.#type = type;
    const { Position, Owner, Unit } = world.components;
    for (const building of world.buildings()) {
      if (!isSeenBy(world, building, player)) continue;
      const { income, captureTurns } = buildingTypeOf(world, building);
      this.#claim(Position.tile[building], income > 0);
      if (captureTurns === null && !areAllies(world, player, Owner.player[building])) {
        this.#blocked.add(Position.tile[building]);
      }
    }
    const isReleased = new Set(released);
    for (const unit of unitsWithTask(world, Task.build)) {
      if (Owner.player[unit] === player && !isReleased.has(unit))
        this.#claim(Unit.goal[unit], true);
    }
    updateVision(world);
    const reaches = new Map<Tile, number>();
    for (const unit of world.units()) {
      const tile = Position.tile[unit];
      if (Owner.player[unit] === player || !sees(world, player, unit)) continue;
      this.#taken.add(tile);
      if (areAllies(world, player, Owner.player[unit])) continue;
      this.#blocked.add(tile);
      // Not `reachFrom` its tile, which would tell of a tower that was ordered this turn.
      const reach = standingRange(world, unit);
      reaches.set(tile, Math.max(reaches.get(tile) ?? 0, reach));
    }
    for (const [tile, reach] of reaches) {
      for (const near of tilesWithin(world.grid, tile, reach)) this.#taken.add(near);
    }
  }

  /** Picks a site for the builder, and keeps others off it. `NO_TILE` if there is none. */
  take(builder: Entity): Tile {
    const world = this.#world;
    const start = world.components.Position.tile[builder];
    const { moveCost } = groundOf(world, world.components.Unit.type[builder]);
    const isOpen = (tile: Tile): boolean => moveCost[tile] > 0 && !this.#blocked.has(tile);
    for (const limit of SEARCHES) {
      const sites = [...reachableFrom(world.grid, start, limit, isOpen)].filter(([tile]) =>
        this.#isFree(tile),
      );
      if (sites.length === 0) continue;
      const nearest = sites.filter(([, { steps }]) => steps === sites[0][1].steps);
      const site = mostInland(
        world,
        start,
        nearest.map(([tile]) => tile),
      );
      // The finder knows the ground. This knows the rest, such as the limit for each player.
      if (checkSite(world, this.#player, this.#type, site)) break;
      this.#claim(site, true);
      return site;
    }
    return NO_TILE;
  }

  #isFree(tile: Tile): boolean {
    const { buildable, moveCost } = terrainAt(this.#world, tile);
    return buildable && moveCost > 0 && !this.#taken.has(tile);
  }

  #claim(site: Tile, keepsDistance: boolean): void {
    const { spacing } = this.#world.rules.buildings[this.#type];
    const radius = keepsDistance ? Math.max(0, spacing - 1) : 0;
    for (const tile of tilesWithin(this.#world.grid, site, radius)) this.#taken.add(tile);
  }
}

/** The gold that the builder must leave its player. */
export function reserveOf(world: Battlefield, builder: Entity): number {
  return world.state.expanders?.[idOf(world, builder)]?.reserve ?? 0;
}

/** Sends on the expanders who have built, or whose site was lost. One who finds no site stops. */
export function sendExpandersOn(world: Battlefield): void {
  if (!world.state.expanders) return;
  const { Owner, Unit } = world.components;
  const finders = new Map<string, SiteFinder>();
  for (const [id, { type }] of Object.entries(world.state.expanders)) {
    const builder = entityById(world, Number(id));
    const player = Owner.player[builder];
    const isOnItsWay = Unit.task[builder] === Task.build;
    if (isOnItsWay && !checkSite(world, player, type, Unit.goal[builder])) continue;
    const key = `${player} ${type}`;
    const finder = finders.get(key) ?? new SiteFinder(world, player, type, [builder]);
    finders.set(key, finder);
    const goal = finder.take(builder);
    if (goal === NO_TILE) {
      dropExpansion(world, builder);
      finishTask(world, builder);
    } else {
      beginTask(world, builder, { task: Task.build, goal, blueprint: type });
    }
  }
}
