// Picks each fighter's tile for this turn, and notes it as the unit's `next`. Costs are counted in steps.
import { least } from "./board.ts";
import { distances, steps } from "./paths.ts";
import { STACK_LIMIT } from "./rules.ts";

export const FEAR = 20; // For each step inside a stronger enemy's reach.
const DETOUR = 3; // For each such tile on the way to a goal.
const SLOW_STEP = 0.6; // For a step that takes more than a turn.

export class Mover {
  constructor(board, threats, nerve) {
    Object.assign(this, { board, threats, nerve });
    this.crowd = new Uint8Array(board.size);
    this.fields = new Map();
    this.tolls = threats.feared.map((depth) => (depth ? DETOUR : 0));
  }

  fieldTo(tile, vehicle) {
    const key = tile * 2 + vehicle;
    if (!this.fields.has(key))
      this.fields.set(key, distances(this.board, [tile], vehicle, this.tolls));
    return this.fields.get(key);
  }

  // How deep the tile lies in the reach of a stronger enemy whose fire would hurt the unit.
  fear(unit, tile) {
    const bearable = this.board.bonus(tile, "defence", true) * this.nerve.cover + this.nerve.fire;
    return this.threats.fearedFire[unit.row.vehicle][tile] > bearable
      ? this.threats.feared[tile]
      : 0;
  }

  settle(unit, tile) {
    this.crowd[tile]++;
    unit.next = tile;
  }

  place(unit, cost) {
    const options = [...steps(this.board, unit)].filter(([tile]) => this.crowd[tile] < STACK_LIMIT);
    const slow = SLOW_STEP + (this.fear(unit, unit.tile) ? FEAR : 0);
    const [tile] = least(
      options,
      ([t, points]) => cost(t) + (points > unit.row.movement ? slow : 0),
    ) ?? [unit.tile];
    this.settle(unit, tile);
    this.board.move(unit, tile);
  }
}
