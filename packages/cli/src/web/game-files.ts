import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import type { MiddlewareHandler } from "hono";
import { badInput } from "../output.ts";

/** The build puts the game beside the command. */
export const GAME_FOLDER = fileURLToPath(new URL("game", import.meta.url));

/** Serves the built game, and passes on any request that is not for one of its files. */
export function gameFiles(root: string = GAME_FOLDER): MiddlewareHandler {
  if (!existsSync(join(root, "index.html"))) {
    throw badInput("The game has not been built. Run `npm run build` first.");
  }
  const serve = serveStatic({ root });
  return (context, next) => {
    // An asset's name holds a hash of its content, so it never goes stale.
    const isAsset = context.req.path.startsWith("/assets/");
    context.header("Cache-Control", isAsset ? "max-age=31536000, immutable" : "no-cache");
    return serve(context, next);
  };
}
