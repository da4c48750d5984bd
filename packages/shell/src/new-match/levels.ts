import { botsOf, type Mode } from "@salient/ecs-core";

/** The levels of bot that a mode offers, from the weakest up. */
export function levelsOf(mode: Mode): string[] {
  return [...botsOf(mode).keys()];
}
