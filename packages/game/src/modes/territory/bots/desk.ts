import {
  type Battlefield,
  type BattleOrder,
  cellOf,
  distance,
  type Entity,
  idOf,
  Task,
  type Tile,
  takeOrder,
} from "@salient/ecs-core";

/** What some units are to do. */
export interface Command {
  readonly task: "move" | "advance" | "attack" | "hold";
  readonly units: readonly Entity[];
  readonly goal: Tile;
  /** A unit that is bound for a tile this near the goal, or rests on one, is left alone. */
  readonly slack?: number;
}

export type Plan = readonly Command[];

/** Writes a player's orders. Each is tried on the sandbox first, so the match refuses none. */
export class Desk {
  readonly orders: BattleOrder[] = [];
  readonly #world: Battlefield;
  readonly #player: number;
  #allowance = Infinity;

  constructor(world: Battlefield, player: number) {
    this.#world = world;
    this.#player = player;
  }

  get isOpen(): boolean {
    return this.#allowance > 0;
  }

  /** From now on, this many more orders are taken. */
  allow(orders: number): void {
    this.#allowance = orders;
  }

  give(order: BattleOrder): boolean {
    if (!this.isOpen || takeOrder(this.#world, this.#player, order)) return false;
    this.orders.push(order);
    this.#allowance--;
    return true;
  }

  /** Stops the units, without a look at what they were doing. */
  dropOrders(units: readonly Entity[]): void {
    this.give({ order: "hold", units: units.map((unit) => idOf(this.#world, unit)) });
  }

  /** Gives the orders that would change something. */
  carryOut(plan: Plan): void {
    for (const command of plan) {
      const { task } = command;
      const units = command.units
        .filter((unit) => !this.#obeys(unit, command))
        .map((unit) => idOf(this.#world, unit));
      if (units.length === 0) continue;
      const cell = cellOf(this.#world.grid, command.goal);
      if (task === "hold") this.give({ order: task, units });
      else if (task === "attack") this.give({ order: task, units, at: cell });
      else this.give({ order: task, units, to: cell });
    }
  }

  #obeys(unit: Entity, { task, goal, slack = 0 }: Command): boolean {
    const { grid, components } = this.#world;
    const present = components.Unit.task[unit];
    if (task === "hold") return present === Task.idle;
    if (present === Task[task]) return distance(grid, components.Unit.goal[unit], goal) <= slack;
    const isResting = present === Task.idle && task !== "attack";
    return isResting && distance(grid, components.Position.tile[unit], goal) <= slack;
  }
}
