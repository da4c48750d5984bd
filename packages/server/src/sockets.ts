import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { BEAT_MS } from "@salient/runtime";
import { type WebSocket, WebSocketServer } from "ws";
import { ApiError, toApiError } from "./api-error.ts";
import { checkSameSite } from "./same-site.ts";
import type { Services } from "./services.ts";
import { Visit } from "./visit.ts";

const SOCKET_PATH = /^\/api\/matches\/([^/?]+)\/socket(?:\?|$)/;
/** A socket that has not answered for this many beats is taken for dead. */
const MISSED_BEATS = 3;

/** Takes the server's WebSocket upgrades. Returns a function that ends them all. */
export function serveSockets(server: Server, services: Services): () => void {
  const { limits, site, log } = services;
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.bodyBytes });
  const visits = new WeakMap<WebSocket, Visit>();

  async function upgrade(request: IncomingMessage, link: Duplex, head: Buffer): Promise<void> {
    const address = request.socket.remoteAddress;
    checkSameSite(request.headers, site);
    await services.countRequest(address);
    const [, matchId] = SOCKET_PATH.exec(request.url ?? "") ?? [];
    if (!matchId) throw new ApiError(404, "not-found", "There is no socket at that path.");
    if (sockets.clients.size >= limits.sockets) {
      throw new ApiError(429, "too-many-sockets", `The server holds ${limits.sockets} sockets.`);
    }
    sockets.handleUpgrade(request, link, head, (socket) => {
      visits.set(socket, new Visit(socket, matchId, address, services));
    });
  }

  server.on("upgrade", (request, link, head) => {
    link.on("error", () => link.destroy());
    upgrade(request, link, head).catch((error: unknown) => refuse(link, toApiError(error, log)));
  });
  const beats = setInterval(() => {
    for (const socket of sockets.clients) visits.get(socket)?.beat(MISSED_BEATS);
  }, BEAT_MS).unref();
  return () => {
    clearInterval(beats);
    for (const socket of sockets.clients) socket.terminate();
  };
}

function refuse(link: Duplex, error: ApiError): void {
  const body = JSON.stringify(error);
  const head = [
    `HTTP/1.1 ${error.status} Refused`,
    "Connection: close",
    "Content-Type: application/json",
    `Content-Length: ${Buffer.byteLength(body)}`,
  ];
  link.end(`${head.join("\r\n")}\r\n\r\n${body}`, () => link.destroy());
}
