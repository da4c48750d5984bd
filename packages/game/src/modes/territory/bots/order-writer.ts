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
  readonly goal: Tile;
  /** A unit that is bound for a tile this near the goal, or rests on one, is left alone. */
  readonly slack: number;
}

/** Writes a player's orders. Each is tried on the sandbox first, so the match refuses none. */
export class OrderWriter {
  readonly orders: BattleOrder[] = [];
  readonly #world: Battlefield;
  readonly #player: number;
  /** The units that wait for each command, so that one order serves them all. */
  readonly #pending = new Map<string, { command: Command; units: number[] }>();

  constructor(world: Battlefield, player: number) {
    this.#world = world;
    this.#player = player;
  }

  give(order: BattleOrder): boolean {
    if (takeOrder(this.#world, this.#player, order)) return false;
    this.orders.push(order);
    return true;
  }

  /** Notes the command for those of the units that it would change. `flush` gives the orders. */
  command(units: readonly Entity[], command: Command): void {
    const ids: number[] = [];
    for (const unit of units) if (!this.#obeys(unit, command)) ids.push(idOf(this.#world, unit));
    if (ids.length === 0) return;
    const key = command.task === "hold" ? command.task : `${command.task} ${command.goal}`;
    this.#pending.set(key, { command, units: [...(this.#pending.get(key)?.units ?? []), ...ids] });
  }

  flush(): void {
    for (const { command, units } of this.#pending.values()) {
      const { task } = command;
      const cell = cellOf(this.#world.grid, command.goal);
      if (task === "hold") this.give({ order: task, units });
      else if (task === "attack") this.give({ order: task, units, at: cell });
      else this.give({ order: task, units, to: cell });
    }
    this.#pending.clear();
  }

  #obeys(unit: Entity, { task, goal, slack }: Command): boolean {
    const { grid, components } = this.#world;
    const present = components.Unit.task[unit];
    if (task === "hold") return present === Task.idle;
    if (present === Task[task]) return distance(grid, components.Unit.goal[unit], goal) <= slack;
    const isResting = present === Task.idle && task !== "attack";
    return isResting && distance(grid, components.Position.tile[unit], goal) <= slack;
  }
}
