import type { Cell } from "@salient/ecs-core";
import { type Command, clientMessageSchema, type ServerMessage } from "@salient/runtime";
import type { WebSocket } from "ws";
import { ApiError, toApiError } from "./api-error.ts";
import type { Visitor } from "./match/audience.ts";
import type { Room } from "./match/room.ts";
import { parseInput, readJson } from "./read-json.ts";
import { countCommand, type Services } from "./services.ts";

/** A client that has this much still to read is dropped. It can come back for a new state. */
const MAX_UNREAD_BYTES = 16 * 1024 * 1024;

/** One socket's conversation with a match. */
export class Visit implements Visitor {
  player: number | null = null;
  readonly #socket: WebSocket;
  readonly #matchId: string;
  readonly #address: string | undefined;
  readonly #services: Services;
  #room: Room | null = null;
  #queue: Promise<void> = Promise.resolve();
  #missedBeats = 0;
  #isDismissed = false;
  #hasDrifted = false;

  constructor(socket: WebSocket, matchId: string, address: string | undefined, services: Services) {
    this.#socket = socket;
    this.#matchId = matchId;
    this.#address = address;
    this.#services = services;
    socket.on("message", (data) => this.#inTurn(() => this.#receive(data.toString())));
    socket.on("close", () => this.#inTurn(() => this.#room?.leave(this)));
    socket.on("error", () => socket.terminate());
    socket.on("pong", () => {
      // A socket that never says hello runs out of beats too.
      if (this.#room) this.#missedBeats = 0;
    });
  }

  send(message: ServerMessage): void {
    if (this.#socket.bufferedAmount > MAX_UNREAD_BYTES) this.#socket.terminate();
    else this.#socket.send(JSON.stringify(message));
  }

  dismiss(cause: ApiError): void {
    this.#isDismissed = true;
    this.send({ type: "error", ...cause.toJSON(), mayRetry: cause.mayRetry });
    this.#socket.close();
  }

  /** Pings for our sake, and sends a message for the client's: a page cannot see pings. */
  beat(mayMiss: number): void {
    if (this.#missedBeats++ >= mayMiss) {
      this.#socket.terminate();
    } else {
      this.#socket.ping();
      this.send({ type: "beat" });
    }
  }

  /** Keeps messages in order while the first waits for the match to be read from disk. */
  #inTurn(task: () => void | Promise<void>): void {
    this.#queue = this.#queue
      .then(task)
      .catch((error: unknown) => this.dismiss(toApiError(error, this.#services.log)));
  }

  async #receive(text: string): Promise<void> {
    if (this.#isDismissed) return;
    await this.#services.countRequest(this.#address);
    const message = parseInput(clientMessageSchema, readJson(text, this.#services.limits));
    const room = this.#room;
    if (!room && message.type === "hello") {
      await this.#enter(message.token);
    } else if (!room || message.type === "hello") {
      throw new ApiError(400, "bad-request", 'A socket begins with one "hello".');
    } else if (message.type === "sync") {
      if (message.driftedAt !== undefined) this.#noteDrift(message.driftedAt);
      await room.sendState(this);
    } else if (message.type === "ping") {
      await this.#ping(room, message.at);
    } else {
      await this.#command(room, message);
    }
  }

  async #enter(token: string | undefined): Promise<void> {
    const room = await this.#services.rooms.find(this.#matchId);
    this.player = token === undefined ? null : room.hosted.seating.authenticate(token);
    room.admit(this);
    this.#room = room;
  }

  async #command(room: Room, command: Command): Promise<void> {
    const { player } = this;
    try {
      if (player === null) {
        throw new ApiError(401, "spectator", "You are only watching this match.");
      }
      await countCommand(
        { services: this.#services, address: this.#address, room, player },
        command,
      );
      await room.command(player, command, this);
    } catch (error) {
      if (!(error instanceof ApiError) || error.status === 503) throw error;
      room.tell(this, { type: "refused", id: command.id, ...error.toJSON() });
    }
  }

  /** One too many is dropped without a word. */
  async #ping(room: Room, at: Cell): Promise<void> {
    const { player } = this;
    if (player === null) return;
    await this.#services.countPing(`${room.id} ${player}`).then(
      () => room.ping(player, at),
      () => {},
    );
  }

  #noteDrift(turn: number): void {
    if (this.#hasDrifted) return;
    this.#hasDrifted = true;
    const who = this.player === null ? "a spectator" : `seat ${this.player}`;
    this.#services.log(`Match ${this.#matchId}: ${who} drifted at turn ${turn}.`);
  }
}
