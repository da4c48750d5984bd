// The entry that `npm run bench` hands to `salient bench`.
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Extras } from "./bench.ts";
import { bitecsCombat } from "./contenders/bitecs.ts";
import { kootaCombat } from "./contenders/koota.ts";
import { miniplexCombat } from "./contenders/miniplex.ts";
import { bitecsPopulation } from "./entities/bitecs.ts";
import { kootaPopulation } from "./entities/koota.ts";
import { miniplexPopulation } from "./entities/miniplex.ts";

export const peers: Extras["peers"] = {
  bitECS: { combat: bitecsCombat, population: bitecsPopulation },
  miniplex: { combat: miniplexCombat, population: miniplexPopulation },
  koota: { combat: kootaCombat, population: kootaPopulation },
};

/** As the command bundles this engine, so that the two differ only in their source. */
export async function bundleRelease(clone: string, outDir: string): Promise<string> {
  const source = (name: string): string =>
    JSON.stringify(resolve(clone, "packages", name, "src/index.ts"));
  const entry = join(outDir, "entry.js");
  writeFileSync(
    entry,
    `export * as core from ${source("ecs-core")};
    export { territoryMode as mode } from ${source("game")};`,
  );
  const { build } = await import("vite");
  const output = { entryFileNames: "release.mjs", chunkFileNames: "[name]-[hash].mjs" };
  await build({
    configFile: false,
    logLevel: "error",
    root: outDir,
    ssr: { noExternal: true },
    build: { ssr: entry, target: "node20", rolldownOptions: { output } },
  });
  return join(outDir, "dist", output.entryFileNames);
}
