// Takes its half, digs in behind bunkers and guns, calls every strike that pays, and waits for the count.
import { crew, enemyArmy, play } from "./shared/doctrine.ts";
import { opponent } from "./shared/view.ts";

export const turtle = opponent((view) => {
  const { gun, tank, sniper, soldier } = view;
  play(view, {
    builders: crew(view, 12, 18),
    mix:
      gun === tank
        ? [
            [tank, 1],
            [soldier, 0.15],
          ]
        : [
            [gun, 0.6],
            [sniper, 0.3],
            [soldier, 0.3],
            [tank, 1],
          ],
    army: 0.8 * enemyArmy(view),
    expansion: { forward: 2.5 },
    appetite: { hq: 0.1, builders: 1, buildings: 0.2, intruders: 3, odds: 2 },
    bargain: 0.8,
  });
});
