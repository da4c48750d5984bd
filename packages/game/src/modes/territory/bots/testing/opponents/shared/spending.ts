// Recruits and air strikes.
import { best, type Kind, sum } from "./figures.ts";
import { type Building, type View, worth } from "./view.ts";

/** The share of the army's gold that each kind should have. */
export type Mix = readonly (readonly [Kind, number])[];

/** The buildings that can recruit, the nearest to the enemy first. */
function yards(view: View): Building[] {
  const toEnemy = view.ground.walk(view.enemyHome, view.soldier.class);
  return view.buildings
    .filter(({ side, type, isSite }) => side === "mine" && type.recruits && !isSite)
    .sort((one, other) => toEnemy[one.tile] - toEnemy[other.tile]);
}

/** Recruits soldiers until there are `count`. */
export function hireBuilders(view: View, count: number): void {
  const { soldier } = view;
  const missing = count * soldier.cost - spentOn(view, soldier);
  recruit(view, [[soldier, 1]], missing);
}

/** Spends up to `budget`, but queues no more than the yards can begin to train this turn. */
export function recruit(view: View, mix: Mix, budget: number): void {
  const spent = new Map(
    mix.map(([kind]) => [
      kind,
      spentOn(view, kind) - (kind === view.soldier ? view.memory.builders.length * kind.cost : 0),
    ]),
  );
  const floor = Math.max(0, view.gold - budget);
  for (const yard of yards(view)) {
    while (
      sum(yard.waiting, ({ training }) => training) <
      view.rules.recruitsPerTurn + leftOver(yard)
    ) {
      const [kind] =
        best(mix, ([next, share]) =>
          share > 0 ? -(Number(spent.get(next)) + next.cost / 2) / share : -Infinity,
        ) ?? [];
      if (!kind || view.gold - kind.cost < floor) return;
      view.orders.push({ order: "recruit", type: kind.id, at: view.ground.cell(yard.tile) });
      view.gold -= kind.cost;
      yard.waiting.push(kind);
      spent.set(kind, Number(spent.get(kind)) + kind.cost);
    }
  }
}

/** Strikes the dearest target that is worth `bargain` times the price, or sets the gold aside. */
export function strike(view: View, bargain = 1): void {
  const { strikeCost } = view.rules;
  if (!view.canStrike) return;
  const prize = ({ side, type, tile }: Building): number =>
    side !== "theirs" || type.strikeProof || tile === view.enemyHome
      ? -Infinity
      : Number(type.cost) + type.costStep + worth(view.theirs.filter((unit) => unit.tile === tile));
  const target = best(view.buildings, (building) => {
    const nearness = -view.ground.distance(building.tile, view.home);
    return prize(building) < bargain * strikeCost ? -Infinity : prize(building) + 5 * nearness;
  });
  if (!target) return;
  if (view.gold < strikeCost) {
    view.gold = Math.max(0, view.gold - Math.max(0, strikeCost - view.income));
    return;
  }
  view.orders.push({ order: "strike", at: view.ground.cell(target.tile) });
  view.gold -= strikeCost;
}

/** The points that the first in line may already have gained, which `describe` does not tell. */
function leftOver({ waiting }: Building): number {
  return (waiting[0]?.training ?? 1) - 1;
}

function spentOn(view: View, kind: Kind): number {
  const waiting = view.buildings.flatMap((building) => building.waiting);
  const all = [...view.mine.map((unit) => unit.kind), ...waiting];
  return all.filter((other) => other === kind).length * kind.cost;
}

/** Whether the gold comes in faster than the yards can spend it. */
export function needsYard(view: View): boolean {
  return view.gold > Number(view.barracks.cost) + view.income;
}
