// Builders who pick their own sites: each takes a near one that is free, safe and not another's.

import { distance, NO_TILE, type Tile, tilesWithin } from "../../grid/grid.ts";
import { reachableFrom } from "../../grid/reachable.ts";
import { NOBODY } from "../../players.ts";
import { entityById, idOf } from "../../world/entities.ts";
import { type Entity, NO_ENTITY } from "../../world/world.ts";
import type { Battlefield } from "../battlefield.ts";
import { Task } from "../components.ts";
import { mostInland } from "../muster.ts";
import { beginTask, dropExpansion, finishTask, unitsWithTask } from "../tasks.ts";
import { areAllies } from "../teams.ts";
import { buildingAt, buildingTypeOf, groundOf, standingRange, terrainAt } from "../tiles.ts";
import { sees, updateVision } from "../vision.ts";
import { checkSite } from "./build.ts";
import { isSeenBy } from "./checks.ts";

/** How many steps a builder looks for a site: first close by, which mostly does. */
const SEARCHES = [8, 48];
/** How many steps beyond the nearest site it goes for a better one, or to capture a neutral building. */
const DETOUR = 3;
/** In tiles of territory. */
const STEP_WORTH = 2;

/** Finds sites for one player's buildings of one type. It sees only what an order may see. */
export class SiteFinder {
  readonly #world: Battlefield;
  readonly #player: number;
  readonly #type: number;
  /** Too near a building or another builder's site, or in an enemy's range. */
  readonly #taken = new Set<Tile>();
  readonly #blocked = new Set<Tile>();
  /** Within the radius of one of the player's buildings or sites. */
  readonly #covered = new Set<Tile>();
  /** Neutral buildings that no other builder is on its way to. */
  readonly #prizes = new Set<Tile>();

  /** The sites of the `released` builders count as free. */
  constructor(world: Battlefield, player: number, type: number, released: readonly Entity[]) {
    this.#world = world;
    this.#player = player;
    this.#type = type;
    const { Position, Owner, Unit } = world.components;
    for (const building of world.buildings()) {
      if (!isSeenBy(world, building, player)) continue;
      const { income, captureTurns, territoryRadius } = buildingTypeOf(world, building);
      this.#claim(Position.tile[building], income > 0);
      if (Owner.player[building] === player) this.#cover(Position.tile[building], territoryRadius);
      if (isPrize(world, Position.tile[building])) this.#prizes.add(Position.tile[building]);
      if (captureTurns === null && !areAllies(world, player, Owner.player[building])) {
        this.#blocked.add(Position.tile[building]);
      }
    }
    const isReleased = new Set(released);
    for (const unit of unitsWithTask(world, Task.build)) {
      if (Owner.player[unit] === player && !isReleased.has(unit)) this.#plan(Unit.goal[unit]);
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
      for (const near of tilesWithin(world.grid, tile, reach)) {
        this.#taken.add(near);
        this.#prizes.delete(near);
      }
    }
  }

  /** Picks a site for the builder, and keeps others off it. `NO_TILE` if there is none. */
  take(builder: Entity): Tile {
    const world = this.#world;
    const start = world.components.Position.tile[builder];
    const { moveCost } = groundOf(world, world.components.Unit.type[builder]);
    const isOpen = (tile: Tile): boolean => moveCost[tile] > 0 && !this.#blocked.has(tile);
    const captures = world.traits.units[world.components.Unit.type[builder]].captures;
    for (const limit of SEARCHES) {
      const around = [...reachableFrom(world.grid, start, limit, isOpen)];
      const nearest = around.find(([tile]) => this.#isFree(tile))?.[1].steps ?? limit;
      const near = around
        .filter(([, { steps }]) => steps <= nearest + DETOUR)
        .map(([tile]) => tile);
      const prize = near.find((tile) => captures && this.#prizes.has(tile));
      if (prize !== undefined && this.#prizes.delete(prize)) return prize;
      const sites = near.filter((tile) => this.#isFree(tile));
      if (sites.length === 0) continue;
      const site = this.#bestOf(sites, start);
      // The finder knows the ground. This knows the rest, such as the limit for each player.
      if (checkSite(world, this.#player, this.#type, site)) break;
      this.#plan(site);
      return site;
    }
    return NO_TILE;
  }

  /** The site that adds the most land, less a little for each step to it. */
  #bestOf(sites: readonly Tile[], start: Tile): Tile {
    const { grid, ground, rules } = this.#world;
    const worths = sites.map((site) => {
      const land = tilesWithin(grid, site, rules.buildings[this.#type].territoryRadius);
      const gain = land.filter((tile) => ground.moveCost[tile] > 0 && !this.#covered.has(tile));
      return gain.length - STEP_WORTH * distance(grid, start, site);
    });
    const best = Math.max(...worths);
    return mostInland(
      this.#world,
      start,
      sites.filter((_, index) => worths[index] === best),
    );
  }

  #plan(site: Tile): void {
    this.#prizes.delete(site);
    this.#claim(site, true);
    this.#cover(site, this.#world.rules.buildings[this.#type].territoryRadius);
  }

  #cover(centre: Tile, radius: number): void {
    for (const tile of tilesWithin(this.#world.grid, centre, radius)) this.#covered.add(tile);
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

/** Whether a neutral building that can be captured stands on the tile. */
export function isPrize(world: Battlefield, tile: Tile): boolean {
  const building = buildingAt(world, tile);
  const isNeutral = building !== NO_ENTITY && world.components.Owner.player[building] === NOBODY;
  return isNeutral && buildingTypeOf(world, building).captureTurns !== null;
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
    const aim = Unit.goal[builder];
    if (isOnItsWay && (isPrize(world, aim) || !checkSite(world, player, type, aim))) continue;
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
