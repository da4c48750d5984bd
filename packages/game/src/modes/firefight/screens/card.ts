import type { GameCard } from "@salient/shell";
import { firefightRules } from "../game.ts";

export const firefightGame: GameCard = {
  ...firefightRules,
  title: "Firefight",
  blurb: "Plan in secret. Then every shot flies at the same moment.",
  art: new URL("./card.avif", import.meta.url).href,
  seats: ["human", "normal"],
  loadScreens: async () => (await import("./index.ts")).screens,
  startWorker: () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
};
