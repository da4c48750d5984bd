import { startApp } from "@salient/shell/app";
import { GAMES } from "./entries/games.ts";

startApp({
  games: GAMES,
  loadExampleMods: async () => (await import("./example-mods.ts")).EXAMPLE_MODS,
});
