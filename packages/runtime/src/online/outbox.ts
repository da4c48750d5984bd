import type { Json } from "@salient/ecs-core";
import type { Command } from "./protocol.ts";

type Without<Each, Key extends string> = Each extends Command ? Omit<Each, Key> : never;
export type UnstampedCommand = Without<Command, "id">;
/** A command that is about the match and its seats, and not about one turn. */
export type SeatRequest = Without<
  Extract<Command, { type: "resign" | "seat" | "rematch" | "chat" }>,
  "id" | "turn"
>;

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

  /** Whether the seat will have ended this turn, if anything on its way decides that. */
  ends(turn: number): boolean | undefined {
    const last = this.commands.findLast(
      (command) => ["end", "resume"].includes(command.type) && command.turn === turn,
    );
    return last && last.type === "end";
  }
}
