import { once } from "node:events";
import {
  type Battlefield,
  cellOf,
  idOf,
  type Json,
  type Order,
  type Random,
  randomInt,
} from "@salient/ecs-core";
import { territoryMode } from "@salient/game";
import { type ClientMessage, MatchClient, type ServerMessage } from "@salient/runtime";
import { WebSocket } from "ws";

/** One seat, played over a socket by the game's own client. It times every order. */
export class Player {
  /** From sending each order to its acknowledgement, in milliseconds. */
  readonly waits: number[] = [];
  readonly acknowledged: Json[] = [];
  readonly client: MatchClient;
  refused = 0;
  drifts = 0;
  readonly #socket: WebSocket;
  readonly #unanswered = new Map<string, { sentAt: number; orders: readonly Json[] }>();

  constructor(address: string, token: string) {
    this.#socket = new WebSocket(address);
    this.#socket.on("message", (data) => this.#receive(JSON.parse(data.toString())));
    this.#socket.on("open", () => this.client.connected());
    this.#socket.on("error", () => this.client.disconnected());
    this.client = new MatchClient({
      mode: territoryMode,
      token,
      id: "load",
      carriesOrders: true,
      send: (message) => this.#send(message),
      notify: ({ type }) => {
        if (type === "drift") this.drifts++;
      },
    });
  }

  get unanswered(): number {
    return this.#unanswered.size;
  }

  async ready(signal: AbortSignal): Promise<void> {
    while (!this.client.isInStep) await once(this.#socket, "message", { signal });
  }

  /** Gives the first of a few random orders that the rules allow. */
  act(random: Random): void {
    const { replica } = this.client;
    if (!replica || replica.player === null) return;
    const world = replica.match.preview(replica.player) as Battlefield;
    ideas(world, replica.player, random).some((order) => this.client.submit(order) === null);
  }

  close(): void {
    this.#socket.terminate();
  }

  #send(message: ClientMessage): void {
    if (message.type === "orders") {
      this.#unanswered.set(message.id, { sentAt: performance.now(), orders: message.orders });
    }
    this.#socket.send(JSON.stringify(message));
  }

  #receive(message: ServerMessage): void {
    if (message.type === "ack" || message.type === "refused") {
      const sent = this.#unanswered.get(message.id);
      this.#unanswered.delete(message.id);
      if (sent && message.type === "refused") this.refused++;
      if (sent && message.type === "ack") {
        this.waits.push(performance.now() - sent.sentAt);
        this.acknowledged.push(...sent.orders);
      }
    }
    this.client.receive(message);
  }
}

/** Recruit now and then, else send about half of the army somewhere, else move the rally point. */
function ideas(world: Battlefield, player: number, random: Random): Order[] {
  const { Building, Owner, Position } = world.components;
  const { grid, rules } = world;
  const isOwn = (piece: number): boolean => Owner.player[piece] === player;
  const hq = world.buildings().find((piece) => isOwn(piece) && Building.type[piece] === rules.hq);
  if (hq === undefined) return [];
  const at = cellOf(grid, Position.tile[hq]);
  const to = cellOf(grid, randomInt(random, 0, grid.width * grid.height - 1));
  const squad = world.units().filter((unit) => isOwn(unit) && randomInt(random, 0, 1) === 0);
  const orders: Order[] = [
    { order: "recruit", type: rules.units[0].id, at },
    { order: "advance", units: squad.map((unit) => idOf(world, unit)), to },
    { order: "rally", at, to },
    { order: "rally", at },
  ];
  return orders.slice(randomInt(random, 0, 2) === 0 ? 0 : 1);
}
