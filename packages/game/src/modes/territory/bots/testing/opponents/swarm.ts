import { command } from "./shared/army.ts";
import { expand, splitCrew } from "./shared/economy.ts";
import { guarding, massed, raze } from "./shared/missions.ts";
import { hireBuilders, output, recruit } from "./shared/spending.ts";
import { opponent } from "./shared/view.ts";

export const swarm = opponent((view) => {
  const { soldier, leader, sniper, barracks, turn } = view;
  const { builders, army } = splitCrew(view, 8);
  const mix = [
    [soldier, 6],
    [leader, 1],
    [sniper, 2],
  ] as const;
  hireBuilders(view, 8);
  if (turn > 10) recruit(view, mix, view.gold);
  expand(view, builders, {
    forward: 0.5,
    outpost: view.income > 2 * output(view, soldier) + 40 && barracks,
  });
  command(view, army, guarding(massed(raze())));
});
