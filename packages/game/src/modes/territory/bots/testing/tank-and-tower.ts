// A short script that shares no code with the bots. It spends its first gold on tanks and walks them
// at the enemy, while its soldiers take residentials and build towers.
import {
  type Battlefield,
  type BattleOrder,
  type Bot,
  buildingTypeOf,
  cellOf,
  checkSite,
  currentTurn,
  distance,
  type Entity,
  idOf,
  NOBODY,
  Task,
  type Tile,
  takeOrder,
  tilesWithin,
} from "@salient/ecs-core";
import type { TerritoryTypes } from "../../types.ts";

const BUILDERS = 5;
const BARRACKS_FROM_TURN = 26;
const TOWER_COST = 50;
const TANK_RANGE = 10;
const TANK_DAMAGE = 10_000;

export const tankAndTower: Bot<TerritoryTypes> = {
  decide: ({ world, player }) => ({ orders: new Script(world, player).play(), memory: null }),
};

class Script {
  readonly #world: Battlefield;
  readonly #player: number;
  readonly #orders: BattleOrder[] = [];
  readonly #foes: Tile[];

  constructor(world: Battlefield, player: number) {
    this.#world = world;
    this.#player = player;
    this.#foes = [...new Set(this.#tilesOf(world.units().filter((unit) => !this.#owns(unit))))];
  }

  play(): BattleOrder[] {
    const hqs = this.#buildings("hq");
    const [home] = this.#tilesOf(hqs.filter((hq) => this.#owns(hq)));
    const [away] = this.#tilesOf(hqs.filter((hq) => !this.#owns(hq)));
    if (home === undefined || away === undefined) return [];
    if (currentTurn(this.#world) === 1) this.#recruit(home, "tank", this.#gold());
    this.#driveTanks(away);
    const kept = this.#sendSoldiers(home, away);
    if (this.#units("soldier").length < BUILDERS) this.#recruit(home, "soldier", 5);
    const barracks = this.#tilesOf(this.#buildings("barracks").filter((it) => this.#owns(it)));
    for (const yard of [...barracks, home])
      this.#recruit(yard, "tank", Math.min(250, this.#gold() - kept));
    return this.#orders;
  }

  /** Each stack digs in against more tanks than it has near it, and else presses on. */
  #driveTanks(away: Tile): void {
    const world = this.#world;
    const { Owner, Wounds } = world.components;
    const tanks = this.#units("tank");
    const ours = this.#tilesOf(tanks);
    const theirs = this.#tilesOf(this.#units("tank", false));
    const buildings = world
      .buildings()
      .filter((it) => !this.#owns(it) && Owner.player[it] !== NOBODY);
    for (const tile of new Set(ours)) {
      const at = cellOf(world.grid, tile);
      const units = tanks
        .filter((_, index) => ours[index] === tile)
        .map((tank) => idOf(world, tank));
      const within = (tiles: Tile[], radius: number): Tile[] =>
        tiles.filter((it) => this.#gap(it, tile) <= radius);
      const friends = within(ours, 4).length;
      const rivals = within(theirs, TANK_RANGE + 4).length;
      const isFiring = within(this.#foes, TANK_RANGE).some((foe) => Wounds.perUnit[foe] > 0);
      const weak = buildings.filter(
        (it) => buildingTypeOf(world, it).defence < friends * TANK_DAMAGE,
      );
      const target = this.#nearest(this.#tilesOf(weak), tile);
      if (within(theirs, TANK_RANGE + 2).length * 2 >= units.length && units.length > 2) {
        if (!this.#give({ order: "build", type: "tower", at }))
          this.#give({ order: "build", type: "sandbags", at });
      }
      if (rivals >= friends) this.#give({ order: "hold", units });
      else if (target === undefined || isFiring)
        this.#give({ order: "advance", units, to: cellOf(world.grid, away) });
      else this.#give({ order: "attack", units, at: cellOf(world.grid, target) });
    }
  }

  /** Returns the gold that the builders will need. */
  #sendSoldiers(home: Tile, away: Tile): number {
    const world = this.#world;
    const { Unit, Position } = world.components;
    const soldiers = this.#units("soldier");
    const busy = (): Entity[] => soldiers.filter((unit) => Unit.task[unit] !== Task.idle);
    const isSafe = (tile: Tile): boolean => this.#foes.every((foe) => this.#gap(foe, tile) > 4);
    const [[homeX, homeY], [awayX, awayY]] = [cellOf(world.grid, home), cellOf(world.grid, away)];
    const middle = ((homeY + awayY) >> 1) * world.grid.width + ((homeX + awayX) >> 1);
    const row = (id: string): number => world.rules.buildings.findIndex((type) => type.id === id);
    for (const unit of soldiers.filter((unit) => Unit.task[unit] === Task.idle)) {
      const tile = Position.tile[unit];
      const units = [idOf(world, unit)];
      const isFree = (place: Tile): boolean =>
        isSafe(place) && busy().every((it) => this.#gap(Unit.goal[it], place) > 3);
      const houses = this.#tilesOf(this.#buildings("residential").filter((it) => !this.#owns(it)));
      const house = this.#nearest(
        houses.filter(
          (it) => isFree(it) && this.#gap(it, tile) < (this.#gold() < TOWER_COST ? 30 : 10),
        ),
        tile,
      );
      if (house !== undefined) {
        this.#give({ order: "move", units, to: cellOf(world.grid, house) });
        continue;
      }
      const hasBarracks =
        this.#buildings("barracks").some((it) => this.#owns(it)) ||
        busy().some((it) => Unit.blueprint[it] === row("barracks"));
      const type = currentTurn(world) >= BARRACKS_FROM_TURN && !hasBarracks ? "barracks" : "tower";
      const centre = type === "barracks" ? middle : tile;
      const site = tilesWithin(world.grid, centre, 12)
        .sort(
          (a, b) =>
            this.#gap(a, centre) - this.#gap(b, centre) || this.#gap(a, away) - this.#gap(b, away),
        )
        .find((it) => isFree(it) && !checkSite(world, this.#player, row(type), it));
      if (site !== undefined)
        this.#give({ order: "build", type, units, at: cellOf(world.grid, site) });
    }
    const arriving = busy().filter(
      (it) => Unit.task[it] === Task.build && this.#gap(Position.tile[it], Unit.goal[it]) <= 4,
    );
    return arriving.reduce(
      (sum, it) => sum + (world.rules.buildings[Unit.blueprint[it]].cost ?? 0),
      0,
    );
  }

  #recruit(yard: Tile, type: string, gold: number): void {
    const { rules, grid, state } = this.#world;
    const count = Math.floor(gold / (rules.units.find(({ id }) => id === type)?.cost ?? Infinity));
    const isBusy = state.yards.some(({ at, waiting }) => at === yard && waiting.length > 1);
    if (count > 0 && !isBusy) this.#give({ order: "recruit", type, count, at: cellOf(grid, yard) });
  }

  #give(order: BattleOrder): boolean {
    const isTaken = !takeOrder(this.#world, this.#player, order);
    if (isTaken) this.#orders.push(order);
    return isTaken;
  }

  #units(id: string, isOwn = true): Entity[] {
    const { rules, components } = this.#world;
    return this.#world
      .units()
      .filter(
        (unit) => this.#owns(unit) === isOwn && rules.units[components.Unit.type[unit]].id === id,
      );
  }

  #buildings(id: string): Entity[] {
    return this.#world.buildings().filter((it) => buildingTypeOf(this.#world, it).id === id);
  }

  #nearest(tiles: readonly Tile[], from: Tile): Tile | undefined {
    return tiles.toSorted((a, b) => this.#gap(a, from) - this.#gap(b, from))[0];
  }

  #tilesOf(pieces: readonly Entity[]): Tile[] {
    return pieces.map((piece) => this.#world.components.Position.tile[piece]);
  }

  #owns(piece: Entity): boolean {
    return this.#world.components.Owner.player[piece] === this.#player;
  }

  #gap(a: Tile, b: Tile): number {
    return distance(this.#world.grid, a, b);
  }

  #gold(): number {
    return this.#world.state.players[this.#player].gold;
  }
}
