import svgpath from "svgpath";
import type { Plugin } from "vite";

const PREFIX = "virtual:icon/";
const RESOLVED = `\0${PREFIX}`;

/** Makes each game-icons.net icon a module of its own, so that only the imported ones are bundled. */
export function gameIcons(): Plugin {
  return {
    name: "salient:game-icons",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load: (id) => (id.startsWith(RESOLVED) ? iconModule(id.slice(RESOLVED.length)) : null),
  };
}

export async function iconModule(name: string): Promise<string> {
  const { icons } = await import("@iconify-json/game-icons");
  const body = icons.icons[name]?.body;
  if (!body) throw new Error(`There is no icon "${name}".`);
  const exact = Array.from(body.matchAll(/ d="([^"]+)"/g), ([, data]) => data).join("M0 0");
  // Whole numbers are fine enough in a box of 512, and halve the download.
  const path = svgpath(exact).abs().round(0).rel().toString();
  return `export default ${JSON.stringify({ path })};`;
}
