// Tanks behind a screen of soldiers, which push on from tower to tower.
import { crew, enemyArmy, play } from "./shared/doctrine.ts";
import { opponent } from "./shared/view.ts";

export const tankLine = opponent((view) => {
  const { tank, soldier, sniper, turn, income } = view;
  play(view, {
    builders: crew(view, 11, 16),
    mix: [
      [tank, 1],
      [soldier, 0.12],
      [sniper, 0.1],
    ],
    army: Math.max(0.8 * enemyArmy(view), turn > 12 ? income : 0),
    expansion: { forward: 1.5 },
    appetite: { intruders: 1, odds: 1 },
  });
});
