import { command } from "./shared/army.ts";
import { expand, splitCrew } from "./shared/economy.ts";
import { guarding, massed, raze } from "./shared/missions.ts";
import { hireBuilders, output, recruit, strike } from "./shared/spending.ts";
import { opponent, owned, worth } from "./shared/view.ts";

export const tankLine = opponent((view) => {
  const { tank, barracks, turn } = view;
  const crew = turn < 12 ? 7 : 10;
  const { builders, army } = splitCrew(view, crew);
  hireBuilders(view, crew);
  strike(view);
  recruit(view, [[tank, 1]], 0.7 * worth(view.theirs) - worth(view.mine));
  const needsYard =
    view.income > 2 * output(view, tank) + 40 ||
    (view.income > 150 && owned(view, barracks).length === 0);
  const saved = expand(view, builders, { forward: 0.5, outpost: needsYard && barracks });
  recruit(view, [[tank, 1]], view.gold - saved - (turn < 20 ? 200 : 0));
  command(view, army, guarding(massed(raze())));
});
