// Keeps a little ahead of the enemy's army, with whatever would beat it most cheaply.

import { counterMix } from "./shared/counters.ts";
import { crew, enemyArmy, play } from "./shared/doctrine.ts";
import { opponent } from "./shared/view.ts";

export const counter = opponent((view) => {
  play(view, {
    builders: crew(view, 11, 16),
    mix: counterMix(view),
    army: Math.max(8 * view.turn, 1.1 * enemyArmy(view)),
    expansion: { forward: 1.5 },
  });
});
