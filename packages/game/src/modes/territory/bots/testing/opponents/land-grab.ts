// Races a crowd of builders to the half-way line, fills in behind it, and arms only as it must.

import { counterMix } from "./shared/counters.ts";
import { crew, enemyArmy, play } from "./shared/doctrine.ts";
import { opponent } from "./shared/view.ts";

export const landGrab = opponent((view) => {
  play(view, {
    builders: crew(view, 13, 22),
    mix: counterMix(view),
    army: Math.max(4 * view.turn, 0.6 * enemyArmy(view)),
    expansion: { forward: 3, sprawl: view.traits.domination ? 0.15 : 0 },
    appetite: { intruders: 1 },
  });
});
