import type { Mode } from "@salient/ecs-core";
import type { GameCard } from "@salient/shell";
import { territoryRules } from "../game.ts";

export const territoryGame: GameCard = {
  ...territoryRules,
  title: "Territory",
  tagline: "Real-time strategy that you can pause",
  blurb:
    "Spread across a land that is new every time. Capture towns, raise towers, mass your armies and break the enemy headquarters.",
  art: new URL("./card.avif", import.meta.url).href,
  seats: ["human", "easy"],
  rulesets: { classic: "Classic", "combined-arms": "Combined arms" },
  quickRuleset: "combined-arms",
  loadScreens: async () => (await import("./index.ts")).screens,
  startWorker: () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  pages: {
    tutorial: {
      load: async () => (await import("./tutorial/screen.tsx")).Tutorial,
      menu: { label: "Tutorial", icon: "help", isFirst: true },
    },
    "river-war": {
      load: async () => (await import("./river-war/screen.tsx")).RiverWar,
      menu: { label: "River War", icon: "forward", isFirst: true },
    },
    editor: {
      load: async () => (await import("./editor/screen.tsx")).EditorScreen,
      menu: { label: "Map editor", icon: "flag" },
    },
    benchmark: {
      load: async () => (await import("./benchmark/screen.tsx")).BenchmarkScreen,
      menu: { label: "Benchmark", icon: "chart" },
    },
  },
};

/** A game for `startApp` that plays a variant of Territory on Territory's own screens. */
export function territoryCardFor(mode: Mode, details: Partial<GameCard> = {}): GameCard {
  const { art, seats, loadScreens } = territoryGame;
  const named = { id: mode.id, title: mode.name, blurb: "A variant of Territory." };
  return { ...named, art, seats, loadScreens, loadMode: async () => mode, ...details };
}
