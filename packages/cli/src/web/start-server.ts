import { readFile } from "node:fs/promises";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { announceServer, isLoopback, messageOf, printable } from "@salient/runtime";
import { Archive, createMatchServer, type Entry } from "@salient/server";
import { Hono } from "hono";
import { failTo } from "../disk.ts";
import { GAME_FOLDER, gameFiles } from "./game-files.ts";
import { type Address, listen } from "./listen.ts";

export interface ServeOptions extends Address {
  readonly data: string;
  readonly url?: string;
}

export interface RunningServer {
  readonly url: string;
  /** Where other machines find it, if they can. */
  readonly shareUrl: string | undefined;
  close(): Promise<void>;
}

const EVERY_INTERFACE = ["0.0.0.0", "::"];

export async function startServer({ data, url, ...address }: ServeOptions): Promise<RunningServer> {
  let shareUrl = url;
  const game = hostedGame(() => shareUrl);
  const archive = await Archive.open<Entry>(data).catch(failTo("keep matches in", data));
  const { host } = address;
  const isLocal = isLoopback(host.includes(":") ? `[${host}]` : host);
  const site = { isLocal, publicUrl: url };
  const server = await createMatchServer({ archive, site, game, log });
  try {
    const bound = await listen(server.http, address);
    if (!EVERY_INTERFACE.includes(host)) {
      if (!isLocal) shareUrl ??= bound;
      return { url: bound, shareUrl, close: server.close };
    }
    const { port } = server.http.address() as AddressInfo;
    shareUrl ??= networkUrl(port);
    return { url: `http://localhost:${port}/`, shareUrl, close: server.close };
  } catch (error) {
    await server.close();
    throw error;
  }
}

/** The built game, with a page that tells it of the server. */
function hostedGame(shareUrl: () => string | undefined): Hono {
  const files = gameFiles();
  return new Hono()
    .on("GET", ["/", "/index.html"], async (context) => {
      // Read each time: after a new build, the old page would ask for files that are gone.
      const page = await readFile(join(GAME_FOLDER, "index.html"), "utf8");
      return context.html(announceServer(page, shareUrl()), 200, { "Cache-Control": "no-cache" });
    })
    .use(files);
}

function networkUrl(port: number): string | undefined {
  const outward = Object.values(networkInterfaces())
    .flat()
    .find((each) => each?.family === "IPv4" && !each.internal);
  return outward && `http://${outward.address}:${port}/`;
}

function log(message: string, cause?: unknown): void {
  const detail = cause instanceof Error ? (cause.stack ?? cause.message) : messageOf(cause ?? "");
  const lines = `${new Date().toISOString()} ${message} ${detail}`.trimEnd().split("\n");
  console.error(lines.map(printable).join("\n"));
}
