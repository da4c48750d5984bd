import type { GameCard } from "@salient/shell";
import { duelRules } from "../game.ts";

export const duelGame: GameCard = {
  ...duelRules,
  title: "Creature Duel",
  blurb: "Run to charge your skill, grab the items, and line up the hit.",
  art: new URL("./card.avif", import.meta.url).href,
  seats: ["human", "normal"],
  loadScreens: async () => (await import("./index.ts")).screens,
  startWorker: () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
};
