import { signal } from "@preact/signals";
import type { Mode, Refusal } from "@salient/ecs-core";
import {
  type ClientEvent,
  type Connection,
  type ConnectionListener,
  MatchClient,
  messageOf,
  type ServerMessage,
} from "@salient/runtime";
import { OnlineSession } from "./online-session.ts";

/** With more turns than this waiting, animations are skipped to catch up. */
const MAX_TURNS_BEHIND = 3;

export interface MatchLineOptions {
  readonly mode: Mode;
  readonly token: string | undefined;
  readonly clientId: string;
  /** For a real-time match: how fast its clock runs, where 1 is the normal pace. */
  readonly speed: number | null;
  connect(listener: ConnectionListener): Connection;
  /** A hidden board does not animate, so no turn may wait for it. */
  isHidden(): boolean;
  report(message: string, cause?: unknown): void;
}

/** This page's line to one match. It feeds the server's messages to a session, as the board can take them. */
export class MatchLine {
  /** `null` until the first state has arrived. */
  readonly session = signal<OnlineSession | null>(null);
  /** Why there is no connection just now. */
  readonly trouble = signal<string | null>(null);
  /** Why there will be none again. */
  readonly failure = signal<Refusal | null>(null);
  readonly #options: MatchLineOptions;
  readonly #client: MatchClient;
  readonly #connection: Connection;
  #inbox: ServerMessage[] = [];

  constructor(options: MatchLineOptions) {
    this.#options = options;
    this.#client = new MatchClient({
      mode: options.mode,
      token: options.token,
      id: options.clientId,
      carriesOrders: options.speed !== null,
      send: (message) => this.#connection.send(message),
      notify: (event) => this.#notify(event),
    });
    this.#connection = options.connect({
      onOpen: () => this.#client.connected(),
      onMessage: (message) => this.#receive(message),
      onDrop: () => this.#drop("The connection is lost."),
    });
  }

  close(): void {
    this.#connection.close();
    this.session.peek()?.dispose();
  }

  #receive(message: ServerMessage): void {
    if (message.type === "error") {
      if (message.mayRetry) this.#drop(message.reason);
      else this.failure.value = message;
    } else if (message.type !== "beat") {
      this.#inbox.push(message);
      this.#deliver();
    }
  }

  #deliver(): void {
    try {
      for (let next = this.#takeNext(); next; next = this.#takeNext()) this.#client.receive(next);
    } catch (error) {
      this.close();
      const reason = `The match cannot be followed. ${messageOf(error)}`;
      this.failure.value = { code: "client-fault", reason };
    }
  }

  #takeNext(): ServerMessage | undefined {
    const session = this.session.peek();
    if (session && isTurn(this.#inbox[0])) {
      const behind = this.#inbox.filter(isTurn).length;
      const mayWait = behind <= MAX_TURNS_BEHIND && !this.#options.isHidden();
      if (session.isBusy && mayWait) return undefined;
      session.makeWay();
    }
    return this.#inbox.shift();
  }

  #notify(event: ClientEvent): void {
    const { replica } = this.#client;
    const session = this.session.peek();
    if (event.type === "state") this.trouble.value = null;
    if (session) {
      session.follow(event);
    } else if (replica) {
      const { token, speed, report } = this.#options;
      const onIdle = (): void => this.#deliver();
      this.session.value = new OnlineSession({
        client: this.#client,
        replica,
        token,
        speed,
        onIdle,
        report,
      });
    }
  }

  #drop(reason: string): void {
    this.#inbox = [];
    this.#client.disconnected();
    this.trouble.value ??= reason;
    this.session.peek()?.publish();
  }
}

function isTurn(message: ServerMessage | undefined): boolean {
  return message?.type === "turn" || message?.type === "view";
}
