import type { Mode } from "@salient/ecs-core";
import type { GameCard } from "../catalogue.ts";

/**
 * A game for `startApp`, from its rules alone. Until `details` gives it screens, it has plain ones
 * that show what the mode describes, and take orders as JSON.
 */
export function cardFor(mode: Mode, details: Partial<GameCard> = {}): GameCard {
  return {
    id: mode.id,
    title: mode.name,
    blurb: "",
    art: new URL("./card.svg", import.meta.url).href,
    seats: ["human", "normal"],
    loadMode: async () => mode,
    loadScreens: async () => (await import("./screens.tsx")).plainScreens,
    ...details,
  };
}
