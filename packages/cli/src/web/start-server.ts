import type { AddressInfo } from "node:net";
import { announceServer, isLoopback, messageOf, printable } from "@salient/runtime";
import { Archive, createMatchServer, type Entry, LIMITS } from "@salient/server";
import { Hono, type MiddlewareHandler } from "hono";
import { failTo } from "../output.ts";
import { type Address, listen } from "./listen.ts";
import { networkAddress } from "./network-address.ts";
import { PAGE_POLICY } from "./page-policy.ts";
import { createSite } from "./site.ts";

export interface ServeOptions extends Address {
  readonly data: string;
  readonly url?: string;
  readonly app?: string;
  /** In seconds. */
  readonly grace?: number;
}

export interface RunningServer {
  readonly url: string;
  /** Where other machines find it, if they can. */
  readonly shareUrl: string | undefined;
  close(): Promise<void>;
}

const EVERY_INTERFACE = ["0.0.0.0", "::"];

const withPolicy: MiddlewareHandler = async (context, next) => {
  await next();
  context.header("Content-Security-Policy", PAGE_POLICY);
};

export async function startServer({
  data,
  url,
  app,
  grace,
  ...address
}: ServeOptions): Promise<RunningServer> {
  let shareUrl = url;
  const game = new Hono();
  // Somebody's own app may need more than ours does.
  if (app === undefined) game.use(withPolicy);
  game.route("/", await createSite(app, (page) => announceServer(page, shareUrl)));
  const archive = await Archive.open<Entry>(data, log).catch(failTo("keep matches in", data));
  const { host } = address;
  const isLocal = isLoopback(host.includes(":") ? `[${host}]` : host);
  const site = { isLocal, publicUrl: url };
  const limits = grace === undefined ? LIMITS : { ...LIMITS, graceMs: grace * 1000 };
  const server = await createMatchServer({ archive, site, game, limits, log });
  try {
    const bound = await listen(server.http, address);
    if (!EVERY_INTERFACE.includes(host)) {
      if (!isLocal) shareUrl ??= bound;
      return { url: bound, shareUrl, close: server.close };
    }
    const { port } = server.http.address() as AddressInfo;
    const outward = shareUrl ? undefined : await networkAddress();
    shareUrl ??= outward && `http://${outward}:${port}/`;
    return { url: `http://localhost:${port}/`, shareUrl, close: server.close };
  } catch (error) {
    await server.close();
    throw error;
  }
}

function log(message: string, cause?: unknown): void {
  const detail = cause instanceof Error ? (cause.stack ?? cause.message) : messageOf(cause ?? "");
  const lines = `${new Date().toISOString()} ${message} ${detail}`.trimEnd().split("\n");
  console.error(lines.map(printable).join("\n"));
}
