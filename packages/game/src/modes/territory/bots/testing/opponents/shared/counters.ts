// Which recruits would do most against the enemy's army.
import { best, type Kind } from "./figures.ts";
import { forecast, type Rank } from "./forecast.ts";
import type { Mix } from "./spending.ts";
import { isDecoy } from "./tactics.ts";
import { groupBy, type Unit, type View, worth } from "./view.ts";

/** The mix is found by spending the enemy's worth in so many parts, each on what helps most. */
const PARTS = 5;

/** It is worked out anew after so many turns. */
const REVIEW = 6;
/** The parts that decoys get besides. The forecast underrates them, since it knows no waves. */
const DECOYS = 0.5;

export function counterMix(view: View): Mix {
  const { kinds, memory, turn } = view;
  if (memory.mix.length === 0 || turn % REVIEW === 0)
    memory.mix = bestParts(view).map(({ id }) => id);
  return kinds.map((kind) => [
    kind,
    isDecoy(view, kind) ? DECOYS : memory.mix.filter((id) => id === kind.id).length,
  ]);
}

function bestParts(view: View): Kind[] {
  const { kinds, tank } = view;
  const reach = Math.max(...kinds.map(({ range, dugInRange }) => range + dugInRange));
  const rank = (kind: Kind, count: number): Rank => ({
    kind,
    count,
    tiles: isDecoy(view, kind) ? count : Math.ceil(count / view.rules.stackLimit),
    hp: count * kind.hp,
    depth: reach / 2 + 1,
    defence: 0,
    rangeBonus: 0,
  });
  const theirs = groupBy<Unit, Kind>(view.theirs, ({ kind }) => kind).map((alike) =>
    rank(alike[0].kind, alike.length),
  );
  // The enemy will have tanks soon enough, if not yet.
  theirs.push(rank(tank, 2));
  const budget = worth(view.theirs) + 2 * tank.cost;
  const score = (parts: readonly Kind[]): number => {
    const ours = groupBy(parts, (kind) => kind).map(([kind, ...more]) =>
      rank(kind, ((more.length + 1) * budget) / PARTS / kind.cost),
    );
    const against = (reply: "charge" | "kite"): number =>
      Math.max(
        ...(["charge", "kite"] as const).map((stance) =>
          forecast(view, [ours, stance], [theirs, reply]),
        ),
      );
    return against("charge") + against("kite");
  };
  let parts = Array<Kind>(PARTS).fill(
    best(kinds, (kind) => score(Array(PARTS).fill(kind))) ?? tank,
  );
  for (let part = 0; part < PARTS - 1; part++) {
    const swaps = kinds.map((kind) => parts.map((old, index) => (index === part ? kind : old)));
    parts = best([parts, ...swaps], score) ?? parts;
  }
  return parts;
}
