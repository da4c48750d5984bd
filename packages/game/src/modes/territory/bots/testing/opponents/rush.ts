import { command } from "./shared/army.ts";
import { expand, splitCrew } from "./shared/economy.ts";
import { massed, raze } from "./shared/missions.ts";
import { hireBuilders, output, recruit } from "./shared/spending.ts";
import { opponent } from "./shared/view.ts";

export const rush = opponent((view) => {
  const { tank, barracks, turn } = view;
  const { builders, army } = splitCrew(view, 8);
  if (turn > 3) hireBuilders(view, 8);
  if (turn <= 6 || turn % 3 === 0) recruit(view, [[tank, 1]], view.gold);
  const saved = expand(view, builders, {
    reserve: turn <= 6 ? tank.cost : 0,
    outpost:
      view.income > Math.min(150, 3 * output(view, tank)) &&
      view.income > output(view, tank) / 2 &&
      barracks,
  });
  if (turn > 20) recruit(view, [[tank, 1]], view.gold - saved);
  command(view, army, massed(raze(0.6)));
});
