import { render } from "preact";
import "./ui/base.css";
import { App } from "./app.tsx";
import { type GameCard, setCatalogue } from "./catalogue.ts";
import { keepForOffline } from "./offline/register.ts";
import { reducedMotion } from "./settings/settings.ts";

export interface AppOptions {
  /** In the order of the menu, which features the first. */
  readonly games: readonly GameCard[];
}

/** Draws the app in the page's `#app`, or else in its body. */
export function startApp({ games }: AppOptions): void {
  setCatalogue(games);
  reducedMotion.subscribe((isReduced) => {
    document.documentElement.dataset.reducedMotion = String(isReduced);
  });
  render(<App />, document.getElementById("app") ?? document.body);
  keepForOffline();
}
