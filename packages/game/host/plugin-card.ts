import type { Mode } from "@salient/ecs-core";
import { cardFor, type GameCard } from "@salient/shell/app";
import { territoryCardFor } from "../src/entries/games.ts";
import { importPlugin } from "./plugin.ts";

/** The plug-in's game, with whatever it leaves out filled in. */
export async function loadPluginCard(url: string): Promise<GameCard> {
  const { game, mode } = await importPlugin(url);
  const details = {
    ...game,
    // The worker's name tells it which plug-in to import.
    startWorker: () =>
      new Worker(new URL("./worker.ts", import.meta.url), { type: "module", name: url }),
  };
  return hasBattlefield(mode) ? territoryCardFor(mode, details) : cardFor(mode, details);
}

function hasBattlefield(mode: Mode): boolean {
  const tables = mode.schemas.tables.parse(mode.defaultTables);
  const world = mode.createWorld({ tables, setup: mode.schemas.setup.parse({}), seed: 1 });
  const hasPieces = ["Unit", "Building", "Terrain"].every((name) => name in world.components);
  return hasPieces && "rules" in world && "index" in world;
}
