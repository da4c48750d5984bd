import { battle, PEACE } from "../../testing/battle.ts";

export const FIELD = Array.from({ length: 6 }, () => "............");

/** A trigger, written without the key that would make it look like a promise to the linter. */
export const on = (when, actions, more = {}) => ({ when, ["then" as string]: actions, ...more });

/** A mission on an open field where nobody fires, unless `mod` says otherwise. */
export function mission(setup) {
  const game = battle({ map: FIELD, mod: PEACE, triggers: [], ...setup });
  return {
    ...game,
    outcome: () => game.match.world.outcome,
    said: () => game.state().messages.map(({ turn, text }) => `${turn}: ${text}`),
    statuses: () => game.state().objectives.map(({ status }) => status),
  };
}
