import type { GameRules } from "@salient/runtime/kit";

export const firefightRules: GameRules = {
  id: "firefight",
  loadMode: async () => (await import("./mode.ts")).firefightMode,
  loadRoutes: async () => (await import("./routes/routes.ts")).ROUTES,
};
