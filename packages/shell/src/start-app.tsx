import type { SourceFile } from "@salient/runtime";
import { render } from "preact";
import "./ui/base.css";
import { App } from "./app.tsx";
import { Failure } from "./await.tsx";
import { type GameCard, setCatalogue } from "./catalogue.ts";
import { setExampleMods } from "./mods/example-mods.ts";
import { keepForOffline } from "./offline/register.ts";
import { reducedMotion } from "./settings/settings.ts";

export type { GameCard } from "./catalogue.ts";
export { cardFor } from "./plain/card.ts";

export interface AppOptions {
  /** In the order of the menu, which features the first. */
  readonly games: readonly GameCard[];
  /** Mods that the Mods screen offers, each under the game that it names. */
  loadExampleMods?(): Promise<readonly SourceFile[]>;
}

/** Draws the app in the page's `#app`, or else in its body. The page's title is the app's name. */
export function startApp({ games, loadExampleMods }: AppOptions): void {
  if (games.length === 0) throw new Error("startApp needs at least one game.");
  setExampleMods(loadExampleMods);
  setCatalogue(games);
  reducedMotion.subscribe((isReduced) => {
    document.documentElement.dataset.reducedMotion = String(isReduced);
  });
  render(<App />, container());
  keepForOffline();
}

/** Shows why the app cannot start, in its place. */
export function showFailure(title: string, error: unknown): void {
  render(<Failure title={title} error={error} />, container());
}

function container(): HTMLElement {
  return document.getElementById("app") ?? document.body;
}
