// The match server that this page came from, if it came from one.
import type { JsonObject, Refusal } from "@salient/ecs-core";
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

function announcement(): HTMLMetaElement | null {
  return document.querySelector(`meta[name="${SERVER_META}"]`);
}

export function hasServer(): boolean {
  return announcement() !== null;
}

/** The address to send to a friend. The host's own may be one that only the host can reach. */
export function linkTo(matchId: string): URL {
  const base = (isLoopback(location.hostname) && announcement()?.content) || location.href;
  return new URL(`#/join/${matchId}`, base);
}

export async function createMatch(request: JsonObject): Promise<MatchStatus> {
  return (await call("matches", request)).json();
}

export async function fetchStatus(matchId: string): Promise<MatchStatus> {
  return (await call(pathOf(matchId))).json();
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

async function call(path: string, body?: JsonObject): Promise<Response> {
  const response = await fetch(addressOf(path), {
    signal: AbortSignal.timeout(PATIENCE_MS),
    ...(body && {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    }),
  }).catch(() => {
    throw new Error("The server cannot be reached. Check your connection, and that it is running.");
  });
  if (response.ok) return response;
  const refusal: Partial<Refusal> | null = await response.json().catch(() => null);
  throw new Error(refusal?.reason ?? `The server answered with status ${response.status}.`);
}
