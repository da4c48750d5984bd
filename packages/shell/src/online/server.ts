// The match server that this page came from, if it came from one.
import type { JsonObject, Outcome, Refusal } from "@salient/ecs-core";
import {
  Connection,
  type ConnectionListener,
  isLoopback,
  type MatchStatus,
  type Replay,
  readRecord,
  SERVER_META,
} from "@salient/runtime";

const PATIENCE_MS = 30_000;

export interface MatchSummary extends MatchStatus {
  /** The seat that the token holds. */
  readonly player: number | null;
  readonly outcome: Outcome | null;
}

/** The server refused a request, or did not answer it. */
export class ServerError extends Error {
  readonly code: string | undefined;
  readonly mayRetry: boolean;

  constructor(reason: string, mayRetry: boolean, code?: string) {
    super(reason);
    this.mayRetry = mayRetry;
    this.code = code;
  }
}

function announcement(): HTMLMetaElement | null {
  return document.querySelector(`meta[name="${SERVER_META}"]`);
}

export function hasServer(): boolean {
  return announcement() !== null;
}

/** The link to an address, for another machine. The host's own may be one that only the host can reach. */
export function linkTo(address: string): URL {
  const base = (isLoopback(location.hostname) && announcement()?.content) || location.href;
  return new URL(`#${address}`, base);
}

export async function createMatch(request: JsonObject): Promise<MatchStatus> {
  return (await call("matches", request)).json();
}

export async function fetchSummary(matchId: string, token?: string): Promise<MatchSummary> {
  return (await call(`${pathOf(matchId)}/status`, undefined, token)).json();
}

export async function cancelMatch(matchId: string, token: string | undefined): Promise<void> {
  await call(`${pathOf(matchId)}/cancel`, {}, token);
}

export async function takeSeat(
  matchId: string,
  request: { readonly player: number; readonly name?: string; readonly key?: string },
): Promise<string> {
  const { token } = await (await call(`${pathOf(matchId)}/join`, request)).json();
  return token;
}

export async function fetchReplay(matchId: string): Promise<Replay> {
  const response = await call(`${pathOf(matchId)}/replay`);
  return (await readRecord(await response.text())).record;
}

export function connect(matchId: string, listener: ConnectionListener): Connection {
  const address = addressOf(`${pathOf(matchId)}/socket`).replace(/^http/, "ws");
  return new Connection(() => new WebSocket(address), listener);
}

/** Pages that are served without HTTPS have no `crypto.randomUUID`. */
export function randomHex(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function pathOf(matchId: string): string {
  return `matches/${encodeURIComponent(matchId)}`;
}

function addressOf(path: string): string {
  return new URL(`api/${path}`, location.href).href;
}

async function call(path: string, body?: JsonObject, token?: string): Promise<Response> {
  const response = await fetch(addressOf(path), {
    signal: AbortSignal.timeout(PATIENCE_MS),
    method: body ? "POST" : "GET",
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${encodeURIComponent(token)}` }),
    },
    body: JSON.stringify(body),
  }).catch(() => {
    const reason = "The server cannot be reached. Check your connection, and that it is running.";
    throw new ServerError(reason, true);
  });
  if (response.ok) return response;
  const { status } = response;
  const refusal: Partial<Refusal> | null = await response.json().catch(() => null);
  const reason = refusal?.reason ?? `The server answered with status ${status}.`;
  // From 502 on, it may be a proxy that says that the server is down.
  throw new ServerError(reason, status === 429 || status >= 502, refusal?.code);
}
