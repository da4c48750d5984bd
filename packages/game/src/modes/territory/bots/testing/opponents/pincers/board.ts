// One turn's position, with tiles as numbers, and the orders given so far.
import { rulesOf, TERRAIN } from "./rules.ts";

const FLANK_WIDTH = 14; // A tile this far from the line between the HQs is fully on the flank.

export const sum = (list, of) => list.reduce((total, item) => total + of(item), 0);

// The first item with the lowest figure.
export function least(list, of) {
  let best;
  let lowest = Infinity;
  for (const item of list) {
    const figure = of(item);
    if (figure < lowest) [best, lowest] = [item, figure];
  }
  return best;
}

export class Board {
  constructor({ mode, world, player }) {
    const view = mode.describe(world, player);
    this.rules = rulesOf(view);
    this.turn = world.turnsPlayed + 1;
    this.gold = view.players[player].gold;
    this.canStrike = view.players[player].nextStrikeTurn <= this.turn;
    this.width = view.map[0].length;
    this.height = view.map.length;
    this.land = [...view.map.join("")].map((symbol) => TERRAIN[symbol]);
    this.size = this.land.length;
    this.xs = this.land.map((_, tile) => tile % this.width);
    this.ys = this.land.map((_, tile) => Math.floor(tile / this.width));
    const read =
      (rows) =>
      ({ type, owner, at, hp, id, task, goal, siteTurns }) => ({
        type,
        at,
        hp,
        id,
        task,
        goal,
        siteTurns,
        row: rows[type],
        tile: this.tileOf(at),
        mine: owner === player,
        hostile: owner !== player && owner !== null,
      });
    const units = view.units.map(read(this.rules.units));
    this.mine = units.filter((u) => u.mine);
    this.enemies = units.filter((u) => u.hostile);
    this.buildings = view.buildings.map(read(this.rules.buildings));
    this.buildingAt = new Map(this.buildings.map((b) => [b.tile, b]));
    this.home = this.buildings.find((b) => b.type === "hq" && b.mine);
    this.enemyHome = this.buildings.find((b) => b.type === "hq" && b.hostile);
    this.income = sum(this.owned(), (b) => b.row.income);
    this.blocked = new Uint8Array(this.size);
    for (const u of this.enemies) this.blocked[u.tile] = 1;
    for (const b of this.buildings)
      if (b.hostile && b.type !== "residential") this.blocked[b.tile] = 1;
    this.plots = [];
    this.orders = [];
  }

  tileOf([x, y]) {
    return y * this.width + x;
  }

  at(tile) {
    return [this.xs[tile], this.ys[tile]];
  }

  gap(a, b) {
    return Math.abs(this.xs[a] - this.xs[b]) + Math.abs(this.ys[a] - this.ys[b]);
  }

  // How many steps nearer a tile is to our HQ than to the enemy's.
  lead(tile) {
    return this.gap(tile, this.enemyHome.tile) - this.gap(tile, this.home.tile);
  }

  // How far a tile lies to one side of the line between the HQs, from -1 to 1.
  flank(tile) {
    const [[hx, hy], [ex, ey], [x, y]] = [this.home.at, this.enemyHome.at, this.at(tile)];
    const offset = ((ex - hx) * (y - hy) - (ey - hy) * (x - hx)) / Math.hypot(ex - hx, ey - hy);
    return Math.max(-1, Math.min(1, offset / FLANK_WIDTH));
  }

  // Calls `visit(tile, steps)` for each tile within `radius` steps.
  around(centre, radius, visit) {
    const [cx, cy] = this.at(centre);
    for (let y = Math.max(0, cy - radius); y <= Math.min(this.height - 1, cy + radius); y++) {
      const dy = Math.abs(y - cy);
      const last = Math.min(this.width - 1, cx + radius - dy);
      for (let x = Math.max(0, cx - radius + dy); x <= last; x++)
        visit(y * this.width + x, dy + Math.abs(x - cx));
    }
  }

  owned(type) {
    return this.buildings.filter((b) => b.mine && (!type || b.type === type));
  }

  // What the tile and a finished building of that side add to `range` or `defence`.
  bonus(tile, key, mine) {
    const b = this.buildingAt.get(tile);
    return (
      this.land[tile][key] + (b && !b.siteTurns && (mine ? b.mine : b.hostile) ? b.row[key] : 0)
    );
  }

  price(type) {
    const { cost, costStep } = this.rules.buildings[type];
    return cost + costStep * this.owned(type).length;
  }

  canBuild(type, tile) {
    const { spacing } = this.rules.buildings[type];
    const tooNear = (b) => b.row.income > 0 && this.gap(b.tile, tile) < spacing;
    return this.land[tile].buildable && !this.buildingAt.has(tile) && !this.buildings.some(tooNear);
  }

  build(type, unit) {
    const { tile, at } = unit;
    this.gold -= this.price(type);
    const siteTurns = type === "sandbags" || this.rules.spreadsByTile ? 0 : 1;
    const b = {
      type,
      tile,
      at,
      siteTurns,
      mine: true,
      isNew: true,
      row: this.rules.buildings[type],
    };
    this.buildings.push(b);
    this.buildingAt.set(tile, b);
    this.orders.push({ order: "build", type, at, units: [unit.id] });
    unit.task = "idle";
    unit.goal = null;
  }

  // An order that stands is not given again, since in Classic that loses saved movement points.
  move(unit, tile) {
    if (tile === unit.tile) {
      if (unit.task !== "idle") this.orders.push({ order: "hold", units: [unit.id] });
    } else if (unit.task !== "move" || !unit.goal || this.tileOf(unit.goal) !== tile) {
      this.orders.push({ order: "move", units: [unit.id], to: this.at(tile) });
    }
  }
}
