import type { Ruleset } from "@salient/ecs-core";
import combinedArms from "./combined-arms.json" with { type: "json" };

export const rulesets: Readonly<Record<string, Ruleset>> = {
  classic: {
    name: "Classic",
    description: "Plain figures, and no counters: mass your fire, and out-build the enemy.",
    patch: {},
  },
  "combined-arms": {
    name: "Combined arms",
    description: "Every unit has a job and a counter, and holding most of the map wins.",
    patch: combinedArms,
  },
};
