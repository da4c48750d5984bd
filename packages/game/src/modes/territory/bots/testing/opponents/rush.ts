// Spends its first gold on tanks, and drives them through the enemy's builders towards the HQ.
import { crew, enemyArmy, play } from "./shared/doctrine.ts";
import { opponent } from "./shared/view.ts";

export const rush = opponent((view) => {
  const { tank, soldier, turn } = view;
  play(view, {
    builders: crew(view, 7, 14),
    mix: [
      [tank, 1],
      [soldier, turn < 10 ? 0 : 0.1],
    ],
    army: Math.max(3 * tank.cost + 5 * turn, 1 * enemyArmy(view)),
    expansion: { forward: 1.5 },
    appetite: { hq: 3, builders: 3, odds: 1.2 },
  });
});
