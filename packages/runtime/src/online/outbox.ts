import type { Json } from "@salient/ecs-core";
import type { Command } from "./protocol.ts";

type WithoutId<Each> = Each extends Command ? Omit<Each, "id"> : never;
export type UnstampedCommand = WithoutId<Command>;

/** The commands that the server has not answered yet. They are sent again after a reconnect. */
export class Outbox {
  readonly #prefix: string;
  readonly #commands = new Map<string, Command>();
  #count = 0;

  /** `prefix` keeps these ids apart from those of the seat's other pages. */
  constructor(prefix: string) {
    this.#prefix = prefix;
  }

  get commands(): Command[] {
    return [...this.#commands.values()];
  }

  add(unstamped: UnstampedCommand): Command {
    const command = { ...unstamped, id: `${this.#prefix}-${++this.#count}` };
    this.#commands.set(command.id, command);
    return command;
  }

  settle(id: string): Command | undefined {
    const command = this.#commands.get(id);
    this.#commands.delete(id);
    return command;
  }

  /** The orders that the seat will have in this turn, if the server accepts what is on its way. */
  expectedOrders(turn: number, confirmed: readonly Json[]): Json[] {
    const orders = [...confirmed];
    for (const command of this.#commands.values()) {
      if (command.type === "orders" && (command.turn === turn || command.carry)) {
        orders.push(...command.orders);
      } else if (command.type === "undo" && command.turn === turn) {
        orders.pop();
      }
    }
    return orders;
  }

  ends(turn: number): boolean {
    return this.commands.some((command) => command.type === "end" && command.turn === turn);
  }
}
