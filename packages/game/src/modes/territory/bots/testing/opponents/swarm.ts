// Builds up, then sends one crowd round the enemy's army and straight at the HQ.
import { squadsOf } from "./shared/army.ts";
import { crew, enemyArmy, play } from "./shared/doctrine.ts";
import { best } from "./shared/figures.ts";
import { march } from "./shared/missions.ts";
import { attack } from "./shared/orders.ts";
import { harm } from "./shared/siege.ts";
import { opponent, type Unit, type View, worth } from "./shared/view.ts";

/** The crowd sets out when it could bring the HQ down in so many turns. */
const BLOWS = 4;
/** How many steps ahead it is sent. */
const STRIDE = 8;
/** From this turn, an army of this worth comes before any building. */
const MUSTER = 26;
const MUSTER_WORTH = 900;

export const swarm = opponent((view) => {
  const { leader, soldier, tank, traits, turn } = view;
  play(view, {
    builders: crew(view, 11, 14),
    mix:
      traits.spread === "units"
        ? [
            [leader, 1],
            [soldier, 0.3],
          ]
        : [
            [tank, 1],
            [soldier, 0.12],
          ],
    army: Math.max(turn > MUSTER ? MUSTER_WORTH : 0, 0.8 * enemyArmy(view)),
    expansion: { forward: 1.5 },
    appetite: { hq: 0, odds: 2 },
    detach: (army) => storm(view, army),
  });
});

function storm(view: View, army: readonly Unit[]): readonly Unit[] {
  const { ground, enemyHome, memory } = view;
  const hq = view.buildingAt.get(enemyHome);
  if (!hq) return army;
  let party = army.filter(({ id }) => memory.party.includes(id));
  if (harm(party, hq) * 3 * BLOWS < hq.hp) {
    const main = best(squadsOf(view, army), (squad) => squad.worth)?.units ?? [];
    party = harm(main, hq) * BLOWS >= hq.hp ? [...main] : [];
  }
  memory.party = party.map(({ id }) => id);
  const isClose = ({ tile, kind }: Unit): boolean =>
    ground.distance(tile, enemyHome) <= kind.range + 2 * kind.movement;
  attack(view, party.filter(isClose), enemyHome);
  for (const squad of squadsOf(
    view,
    party.filter((unit) => !isClose(unit)),
  )) {
    march(view, squad, detour(view, squad.tile, party));
  }
  return army.filter((unit) => !party.includes(unit));
}

/** The next stop on the way to the HQ that passes the fewest enemies. */
function detour(view: View, from: number, party: readonly Unit[]): number {
  const { ground } = view;
  const { kind } = best(party, (unit) => unit.kind.cost) ?? party[0];
  const costs = [...ground.costs[kind.class]];
  for (const enemy of squadsOf(view, view.theirs)) {
    const reach = Math.max(...enemy.units.map((unit) => unit.kind.range));
    const toll = Math.round((3 * enemy.worth) / worth(party));
    if (toll === 0) continue;
    for (const radius of [reach, reach + 5]) {
      for (const tile of ground.around(enemy.tile, radius))
        if (costs[tile] > 0) costs[tile] += toll;
    }
  }
  const left = ground.flood(view.enemyHome, costs);
  let stop = from;
  for (let step = 0; step < STRIDE; step++)
    stop = best(ground.around(stop, 1), (tile) => -left[tile]) ?? stop;
  return stop;
}
