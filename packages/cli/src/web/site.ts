import { existsSync } from "node:fs";
import { readFile, realpath } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { html } from "hono/html";
import { getMimeType } from "hono/utils/mime";
import { badInput } from "../output.ts";
import { plugins } from "../plugins.ts";
import { gatherPluginFiles, PLUGINS_PATH } from "./plugin-files.ts";

// The build puts both beside the command. Only the second has code that can load a plug-in.
const GAME_FOLDER = fileURLToPath(new URL("game", import.meta.url));
const PLUGIN_HOST_FOLDER = fileURLToPath(new URL("plugin-host", import.meta.url));

const FRESH = { "Cache-Control": "no-cache" };

/**
 * Serves the built game, or the user's own built `app`, and passes on any request that is not for
 * one of its files. `announce` adds to the page what it should know of its server.
 */
export async function createSite(
  app: string | undefined,
  announce: (page: string) => string,
): Promise<Hono> {
  const isHost = app === undefined && plugins().length > 0;
  const root = app ?? (isHost ? PLUGIN_HOST_FOLDER : GAME_FOLDER);
  const index = join(root, "index.html");
  if (!existsSync(index)) {
    throw badInput(
      app === undefined
        ? "The game has not been built. Run `npm run build` first."
        : `There is no index.html in ${app}. Build your app, and name the folder that it goes to.`,
    );
  }
  const site = new Hono();
  const tag = isHost ? await servePlugins(site) : "";
  const files = serveStatic({ root });
  return site
    .on("GET", ["/", "/index.html"], async (context) => {
      // Read each time: after a new build, the old page would ask for files that are gone.
      const page = (await readFile(index, "utf8")).replace("</head>", (end) => tag + end);
      return context.html(announce(page), 200, FRESH);
    })
    .use(async (context, next) => {
      await next();
      // An asset's name holds a hash of its content, so it never goes stale. Its absence does.
      const isLasting = context.req.path.startsWith("/assets/") && context.res.ok;
      context.header("Cache-Control", isLasting ? "max-age=31536000, immutable" : "no-cache");
    })
    .use(files);
}

/** Returns the tag that names them to the page. */
async function servePlugins(site: Hono): Promise<string> {
  const libraries = JSON.parse(await readFile(join(PLUGIN_HOST_FOLDER, "libraries.json"), "utf8"));
  const paths = await Promise.all(plugins().map(({ path }) => realpath(path)));
  const { entries, contents, warnings } = await gatherPluginFiles(paths, libraries);
  for (const warning of warnings) console.error(warning);
  site.get(`/${PLUGINS_PATH}/:name`, (context) => {
    const name = context.req.param("name");
    const content = contents.get(name);
    if (content === undefined) return context.notFound();
    const type = getMimeType(name) ?? "application/octet-stream";
    const body = typeof content === "string" ? content : new Uint8Array(content);
    return context.body(body, 200, { ...FRESH, "Content-Type": type });
  });
  const addresses = JSON.stringify(entries.map((name) => `${PLUGINS_PATH}/${name}`));
  return String(html`<meta name="salient-plugins" content="${addresses}" />`);
}
