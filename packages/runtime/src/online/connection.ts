import type { ClientMessage, ServerMessage } from "./protocol.ts";
import { BEAT_MS } from "./server-info.ts";

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;
/** A link can die without closing, and then only the missing beats tell. */
const SILENCE_MS = 3 * BEAT_MS;

export interface ConnectionListener {
  onOpen(): void;
  onMessage(message: ServerMessage): void;
  onDrop(): void;
}

/** A socket to a match that opens itself again, until it is closed or refused for good. */
export class Connection {
  readonly #openSocket: () => WebSocket;
  readonly #listener: ConnectionListener;
  #socket: WebSocket | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #retryMs = FIRST_RETRY_MS;

  constructor(openSocket: () => WebSocket, listener: ConnectionListener) {
    this.#openSocket = openSocket;
    this.#listener = listener;
    this.#open();
  }

  /** Drops the message if the socket is not open. */
  send(message: ClientMessage): void {
    const socket = this.#socket;
    if (socket && socket.readyState === socket.OPEN) socket.send(JSON.stringify(message));
  }

  close(): void {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = null;
    socket?.close();
  }

  #open(): void {
    const socket = this.#openSocket();
    const isCurrent = (): boolean => this.#socket === socket;
    this.#socket = socket;
    socket.onopen = () => isCurrent() && this.#listener.onOpen();
    socket.onmessage = ({ data }) => isCurrent() && this.#receive(JSON.parse(data));
    socket.onclose = () => isCurrent() && this.#retry();
    socket.onerror = () => isCurrent() && this.#retry();
    this.#after(SILENCE_MS, () => this.#retry());
  }

  #receive(message: ServerMessage): void {
    this.#after(SILENCE_MS, () => this.#retry());
    if (message.type === "state") this.#retryMs = FIRST_RETRY_MS;
    if (message.type === "error" && !message.mayRetry) this.close();
    this.#listener.onMessage(message);
  }

  #retry(): void {
    this.close();
    this.#after(this.#retryMs, () => this.#open());
    this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
    this.#listener.onDrop();
  }

  #after(ms: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
