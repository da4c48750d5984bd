import type { JsonObject } from "@salient/ecs-core";
import type { Seat } from "@salient/runtime";
import type { Game } from "../catalogue.ts";
import { keepState, rewriteAddress, route, withQuery } from "../router.ts";

export interface Choices {
  readonly setup: JsonObject;
  readonly seats: readonly Seat[];
}

/** The form as it stood, for a reload and for the way back to it. */
interface KeptForm {
  readonly choices: Choices;
  readonly seed: number;
}

/** Kept for this visit, so that coming back from a match does not mean setting it all up again. */
const remembered = new Map<string, Choices>();

export function lastChoices({ card, mode }: Game): Choices {
  return remembered.get(mode.id) ?? { setup: mode.schemas.setup.parse({}), seats: card.seats };
}

export function rememberChoices({ mode }: Game, choices: Choices): void {
  remembered.set(mode.id, choices);
}

export function keptForm(): KeptForm | undefined {
  return (route.peek().state as { form?: KeptForm } | null)?.form;
}

export function keepForm(form: KeptForm, ruleset: string | undefined): void {
  const { screen, path, query } = route.peek();
  const address = ["", screen, ...path].join("/");
  rewriteAddress(withQuery(address, { ...Object.fromEntries(query), ruleset }));
  keepState({ form });
}
