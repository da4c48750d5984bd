import { createRequire } from "node:module";
import { join } from "node:path";
import { build } from "vite";
import { ROOT } from "./salient.ts";

const LIBRARIES = ["@salient/ecs-core", "@salient/game", "zod"];

/** A game of taking coins from a heap, in two files. Whoever takes the last wins. */
const COINS = `
import { createWorld, InputError } from "@salient/ecs-core";
import * as z from "zod";
import { MOST } from "./parts/most.mjs";

const take = (count) => ({ decide: ({ world }) => ({ orders: [{ order: "take", count: count(world.state.heap) }], memory: null }) });
export default {
  id: "coins",
  name: "Coins",
  turns: "alternating",
  defaultTables: { rules: { heap: 10 } },
  schemas: {
    tables: z.strictObject({ rules: z.strictObject({ heap: z.int().min(1).max(99) }) }),
    setup: z.strictObject({ gone: z.int().default(0) }),
    order: z.strictObject({ order: z.literal("take"), count: z.int().min(1).max(MOST) }),
  },
  createWorld({ tables, setup, seed }) {
    const heap = tables.rules.heap - setup.gone;
    if (heap < 1) throw new InputError([{ path: ["gone"], message: "No coin is left." }]);
    if (seed === 13) throw new InputError([{ path: [], message: "That is unlucky." }]);
    const grid = { shape: "square", width: 1, height: 1 };
    return createWorld({ grid, players: 2, seed, components: {}, archetypes: {}, tileComponents: {}, state: { heap } });
  },
  activePlayers: (world) => [world.turnsPlayed % 2],
  applyOrder(world, player, { count }) {
    world.state.heap -= count;
    return null;
  },
  systems: [(world) => {
    if (world.state.heap <= 0) world.outcome = { winner: world.turnsPlayed % 2, reason: "last-coin" };
    else if (world.turnsPlayed > 50) world.outcome = { winner: null, reason: "bored" };
  }],
  describe: (world) => ({ heap: world.state.heap }),
  standings: () => [{}, {}],
  bots: { easy: take(() => 1), normal: take(() => 2), hard: take((heap) => heap % (MOST + 1) || 1) },
  extraLevels: [{ level: "greedy", above: "easy", bot: take(() => MOST) }],
};`;

/** Territory under another name, as a game whose code loads on demand. */
const TWIN = `
export default {
  id: "twin",
  async loadMode() {
    const { territoryMode } = await import("@salient/game");
    return { ...territoryMode, id: "twin", name: "Twin" };
  },
};`;

/** Writes `coins.mjs` and `twin.mjs`, beside a copy of the libraries that is not the command's. */
export async function writePlugins({ folder, write }) {
  const { resolve } = createRequire(join(ROOT, "packages/cli/package.json"));
  const input = Object.fromEntries(LIBRARIES.map((name) => [`${name}/index`, resolve(name)]));
  input["zod/index"] = input["zod/index"].replace(/\.cjs$/, ".js");
  const outDir = join(folder, "node_modules");
  await build({
    configFile: false,
    logLevel: "error",
    root: join(ROOT, "packages/cli"),
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir,
      rolldownOptions: { input, output: { chunkFileNames: "[name]-[hash].mjs" } },
    },
  });
  for (const name of LIBRARIES) {
    write(`node_modules/${name}/package.json`, { name, type: "module", exports: "./index.js" });
  }
  write("coins.mjs", COINS);
  write("parts/most.mjs", "export const MOST = 3;");
  write("twin.mjs", TWIN);
}
