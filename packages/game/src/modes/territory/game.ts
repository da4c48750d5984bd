import type { GameRules } from "@salient/runtime/kit";

export const territoryRules: GameRules = {
  id: "territory",
  isDefault: true,
  loadMode: async () => (await import("./mode.ts")).territoryMode,
};
