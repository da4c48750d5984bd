import type { GameRules } from "@salient/runtime/kit";

export const campaignRules: GameRules = {
  id: "campaign",
  loadMode: async () => (await import("./mode.ts")).campaignMode,
};
