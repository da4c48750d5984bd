import type { GameCard } from "@salient/shell";
import { hexRules } from "../game.ts";

export const hexGame: GameCard = {
  ...hexRules,
  title: "Hex Battle",
  blurb: "Two armies, one move at a time. Use the walls and strike first.",
  art: new URL("./card.avif", import.meta.url).href,
  seats: ["human", "normal"],
  loadScreens: async () => (await import("./index.ts")).screens,
  startWorker: () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
};
