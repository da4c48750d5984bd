import type { HttpBindings } from "@hono/node-server";
import type { Json } from "@salient/ecs-core";
import { knownGames } from "@salient/runtime";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { ApiError, toApiError } from "../api-error.ts";
import { readJson } from "../read-json.ts";
import { checkSameSite } from "../same-site.ts";
import type { Services } from "../services.ts";
import { gameRoute } from "./game-routes.ts";
import { matchRoutes } from "./match-routes.ts";
import { describeApi } from "./openapi.ts";
import { type Call, JsonText, type Route } from "./route.ts";
import { SEAT_ROUTES } from "./seat-routes.ts";

export interface Env {
  readonly Bindings: HttpBindings;
}

/** The general calls, and then each game's own, by their tag in the API's document. */
export type RouteGroups = Readonly<Record<string, readonly Route[]>>;

export async function loadRoutes(): Promise<RouteGroups> {
  const groups: Record<string, readonly Route[]> = {
    "Any mode": [...matchRoutes(), ...SEAT_ROUTES],
  };
  for (const game of knownGames()) {
    if (!game.loadRoutes) continue;
    const [mode, routes] = await Promise.all([game.loadMode(), game.loadRoutes()]);
    groups[mode.name] = routes.map((route) => gameRoute(mode, route));
  }
  return groups;
}

/** Everything under `/api`. */
export function createApi(services: Services, groups: RouteGroups): Hono<Env> {
  const routes = Object.values(groups).flat();
  const { limits, site, log } = services;
  const api = new Hono<Env>();
  let document: Promise<object> | undefined;

  api.onError((error, context) => {
    const failure = toApiError(error, log);
    if (failure.status === 401) context.header("WWW-Authenticate", "Bearer");
    return context.json(failure.toJSON(), failure.status);
  });
  api.use("/api/*", async (context, next) => {
    const { headers, socket } = context.env.incoming;
    context.header("Cache-Control", "no-store");
    checkSameSite(headers, site);
    await services.countRequest(socket.remoteAddress);
    await next();
  });
  api.use("/api/*", bodyLimit({ maxSize: limits.bodyBytes, onError: refuseBody }));

  api.get("/api/openapi.json", async (context) => {
    document ??= describeApi(groups);
    return context.json(await document);
  });
  for (const route of routes) {
    api.on(route.method, honoPath(route.path), async (context) => {
      const input = route.method === "get" ? context.req.query() : await readBody(context);
      const answer = await route.handle(callOf(context, input));
      const text = answer instanceof JsonText ? answer.text : JSON.stringify(answer);
      return context.body(text, route.status ?? 200, { "Content-Type": "application/json" });
    });
  }
  for (const { path, method } of routes) {
    api.all(honoPath(path), (context) => {
      context.header("Allow", method.toUpperCase());
      throw new ApiError(405, "wrong-method", `That path takes ${method.toUpperCase()}.`);
    });
  }
  api.all("/api/*", () => {
    throw new ApiError(404, "not-found", "There is no such call. /api/openapi.json lists them.");
  });
  return api;

  function refuseBody(context: Context<Env>): never {
    // The rest of the body is never read, so the connection cannot be used again.
    context.header("Connection", "close");
    throw new ApiError(413, "body-too-large", `A body may have ${limits.bodyBytes} bytes.`);
  }

  async function readBody(context: Context<Env>): Promise<Json> {
    const text = await context.req.text().catch(() => {
      throw new ApiError(400, "bad-json", "The body was cut off.");
    });
    return text.trim() === "" ? {} : readJson(text, limits);
  }

  function callOf({ req, env }: Context<Env>, input: Json): Call {
    const token = req.header("Authorization")?.replace(/^Bearer\s+/i, "");
    const address = env.incoming.socket.remoteAddress;
    return { services, address, token, params: req.param(), input };
  }
}

function honoPath(path: string): string {
  return path.replace(/{(\w+)}/g, ":$1");
}
