// The app as `salient play --plugin` and `salient serve --plugin` serve it. The usual build has no
// code that loads a plug-in, and this one loads only those that the command wrote into its page.
import { showFailure, startApp } from "@salient/shell/app";
import { GAMES } from "../src/entries/games.ts";
import { loadPluginCard } from "./plugin-card.ts";

const listed = document.querySelector<HTMLMetaElement>('meta[name="salient-plugins"]')?.content;
const paths: readonly string[] = JSON.parse(listed ?? "[]");

Promise.all(paths.map((path) => loadPluginCard(new URL(path, location.href).href))).then(
  (cards) =>
    startApp({
      games: [...cards, ...GAMES],
      loadExampleMods: async () => (await import("../src/example-mods.ts")).EXAMPLE_MODS,
    }),
  (error: unknown) => showFailure("A plug-in could not be loaded", error),
);
