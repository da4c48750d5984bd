// Small parties on every flank hunt builders and lone towers, and never come home to defend.
import { crew, enemyArmy, play } from "./shared/doctrine.ts";
import { opponent } from "./shared/view.ts";

export const raiders = opponent((view) => {
  const { tank, leader, sniper, turn } = view;
  const hasCounters = sniper !== tank;
  play(view, {
    builders: crew(view, 10, 16),
    mix: hasCounters
      ? [
          [leader, 1],
          [sniper, 0.5],
          [tank, 0.5],
        ]
      : [
          [tank, 1],
          [view.soldier, 0.05],
        ],
    army: Math.max(40 + 10 * turn, 0.7 * enemyArmy(view)),
    expansion: { forward: 2 },
    appetite: { hq: 0.3, builders: 4, intruders: 0.2, odds: 1.5 },
  });
});
