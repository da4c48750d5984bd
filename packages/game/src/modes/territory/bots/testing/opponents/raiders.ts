// Small parties on every flank hunt builders and lone towers, and seldom come home to defend.
import { crew, enemyArmy, play } from "./shared/doctrine.ts";
import { opponent } from "./shared/view.ts";

export const raiders = opponent((view) => {
  const { tank, soldier, sniper, turn } = view;
  play(view, {
    builders: crew(view, 11, 16),
    mix: [
      [tank, 1],
      [soldier, 0.1],
      [sniper, 0.1],
    ],
    army: Math.max(40 + 10 * turn, 0.8 * enemyArmy(view)),
    expansion: { forward: 2 },
    appetite: { hq: 0.3, builders: 4, intruders: 0.2 },
  });
});
