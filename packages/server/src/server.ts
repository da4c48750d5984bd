import { createServer, type Server } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import type { Log } from "./api-error.ts";
import { createApi, loadRoutes } from "./http/api.ts";
import { LIMITS, type Limits } from "./limits.ts";
import type { Entry } from "./match/entries.ts";
import { Rooms } from "./match/rooms.ts";
import { rateLimit } from "./rate-limit.ts";
import type { Site } from "./same-site.ts";
import type { Services } from "./services.ts";
import { serveSockets } from "./sockets.ts";
import type { Archive } from "./storage/archive.ts";
import { createWorkers, type Workers } from "./work/workers.ts";

export interface ServerOptions {
  readonly archive: Archive<Entry>;
  readonly site: Site;
  readonly log: Log;
  /** Serves the built game. */
  readonly game?: Hono;
  readonly limits?: Limits;
  readonly workers?: Workers;
}

export interface MatchServer {
  /** Not yet listening. */
  readonly http: Server;
  close(): Promise<void>;
}

const SWEEP_MS = 5000;
const PRUNE_MS = 60 * 60 * 1000;

/** Hosts the games that have been registered. */
export async function createMatchServer(options: ServerOptions): Promise<MatchServer> {
  const routes = await loadRoutes();
  const {
    archive,
    site,
    log,
    limits = LIMITS,
    workers = createWorkers({ log, idleMs: limits.idleMs / 4 }),
  } = options;
  const rooms = new Rooms(archive, { limits, workers, log });
  const services: Services = {
    limits,
    site,
    rooms,
    workers,
    log,
    countRequest: rateLimit(limits.requestsPerTenSeconds, 10, "One address may make", "requests"),
    countNewMatch: rateLimit(limits.newMatchesPerMinute, 60, "One address may make", "matches"),
    countPing: rateLimit(limits.pingsPerTenSeconds, 10, "You may send", "pings"),
    countChat: rateLimit(limits.chatLinesPerTenSeconds, 10, "You may send", "lines"),
  };
  const app = createApi(services, routes);
  if (options.game) app.route("/", options.game);
  const http = createServer(
    {
      requestTimeout: limits.requestMs,
      headersTimeout: limits.requestMs,
      connectionsCheckingInterval: Math.ceil(limits.requestMs / 10),
    },
    getRequestListener(app.fetch),
  );
  const endSockets = serveSockets(http, services);

  const prune = (): Promise<void> =>
    rooms.prune().catch((error: unknown) => log("Old matches could not be deleted.", error));
  const chores = [
    setInterval(() => rooms.sweep(), Math.min(SWEEP_MS, limits.idleMs, limits.awayMs)).unref(),
    setInterval(prune, PRUNE_MS).unref(),
  ];
  http.once("listening", prune);
  return {
    http,
    async close() {
      for (const chore of chores) clearInterval(chore);
      http.close();
      await rooms.close();
      endSockets();
      http.closeAllConnections();
      await workers.close();
      await archive.close();
    },
  };
}
