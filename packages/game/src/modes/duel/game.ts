import type { GameRules } from "@salient/runtime/kit";

export const duelRules: GameRules = {
  id: "duel",
  loadMode: async () => (await import("./mode.ts")).duelMode,
};
