import type { JsonObject } from "@salient/ecs-core";
import type { Seat } from "@salient/runtime";
import type { Game } from "../catalogue.ts";

export interface Choices {
  readonly setup: JsonObject;
  readonly seats: readonly Seat[];
}

/** Kept for this visit, so that coming back from a match does not mean setting it all up again. */
const remembered = new Map<string, Choices>();

export function lastChoices({ card, mode }: Game): Choices {
  return remembered.get(mode.id) ?? { setup: mode.schemas.setup.parse({}), seats: card.seats };
}

export function rememberChoices({ mode }: Game, choices: Choices): void {
  remembered.set(mode.id, choices);
}
