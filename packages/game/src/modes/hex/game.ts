import type { GameRules } from "@salient/runtime/kit";

export const hexRules: GameRules = {
  id: "hex",
  loadMode: async () => (await import("./mode.ts")).hexMode,
};
