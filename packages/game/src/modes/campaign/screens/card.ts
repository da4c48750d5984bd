import type { GameCard } from "@salient/shell";
import { campaignRules } from "../game.ts";

export const campaignGame: GameCard = {
  ...campaignRules,
  title: "Campaign",
  blurb: "Lead a growing party against the undead, across four lands.",
  art: new URL("./card.avif", import.meta.url).href,
  seats: ["human", "normal"],
  humanSeats: [0],
  loadScreens: async () => (await import("./index.ts")).screens,
  startWorker: () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
};
