// Node loads this file too, as a plug-in, so the screens stay behind `import()`.
import type { GameCard } from "@salient/game/app";
import { thinIce } from "./mode.ts";

const game: GameCard = {
  id: thinIce.id,
  title: thinIce.name,
  blurb: "The ice breaks behind you. Be the last skater who can move.",
  art: new URL("./card.svg", import.meta.url).href,
  seats: ["human", "normal"],
  loadMode: async () => thinIce,
  loadScreens: async () => (await import("./screens.tsx")).screens,
};

export default game;
