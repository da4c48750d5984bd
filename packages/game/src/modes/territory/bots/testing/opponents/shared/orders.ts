// Orders for units. One that a unit is already following is not given again, since in the classic
// rules that would cost it the points that it has saved.
import { best, type Structure, THOUSAND } from "./figures.ts";
import { FAR } from "./ground.ts";
import { type Building, owned, type Unit, type View } from "./view.ts";

/** A goal may shift by this share of its distance before the order is renewed. */
const SLACK = 0.25;
const FLIGHT_RADIUS = 6;

export function walk(
  view: View,
  units: readonly Unit[],
  order: "move" | "advance",
  to: number,
): void {
  const { ground } = view;
  const isOnItsWay = ({ task, goal, tile }: Unit): boolean =>
    goal === null
      ? tile === to
      : task === order &&
        ground.distance(goal, to) < Math.max(1, SLACK * ground.distance(tile, to) - 1);
  const ids = units.filter((unit) => !isOnItsWay(unit)).map(({ id }) => id);
  if (ids.length > 0) view.orders.push({ order, units: ids, to: ground.cell(to) });
}

export function attack(view: View, units: readonly Unit[], at: number): void {
  const ids = units
    .filter(({ task, goal }) => task !== "attack" || goal !== at)
    .map(({ id }) => id);
  if (ids.length > 0) view.orders.push({ order: "attack", units: ids, at: view.ground.cell(at) });
}

export function hold(view: View, units: readonly Unit[]): void {
  const ids = units.filter(({ task }) => task !== "idle").map(({ id }) => id);
  if (ids.length > 0) view.orders.push({ order: "hold", units: ids });
}

/** Runs from an enemy on the tile `from`, and homewards if that is a way out. The units share a tile. */
export function flee(view: View, units: readonly Unit[], from: number): void {
  const { ground, buildingAt } = view;
  const [{ tile, kind }] = units;
  const steps = ground.walk(tile, kind.class);
  const homewards = ground.walk(view.home, kind.class);
  const refuge = best(ground.around(tile, FLIGHT_RADIUS), (near) =>
    steps[near] === FAR || buildingAt.get(near)?.side === "theirs"
      ? -Infinity
      : 2 * ground.distance(near, from) - steps[near] - 0.7 * homewards[near],
  );
  walk(view, units, "move", refuge ?? view.home);
}

export function nearest<Piece extends { readonly tile: number }>(
  view: View,
  pieces: readonly Piece[],
  tile: number,
): Piece | undefined {
  return best(pieces, (piece) => -view.ground.distance(piece.tile, tile));
}

export function price(view: View, type: Structure): number {
  return Number(type.cost) + type.costStep * owned(view, type).length;
}

/** Builds on the unit's own tile, if the rules allow it. */
export function build(view: View, { id, tile, kind }: Unit, type: Structure): boolean {
  const { ground, buildings, buildingAt } = view;
  const cost = price(view, type);
  const isAllowed =
    kind.builds &&
    cost <= view.gold &&
    ground.terrain[tile].buildable &&
    !buildingAt.has(tile) &&
    owned(view, type).length < (type.limit ?? Infinity) &&
    buildings.every(
      (other) => other.type.income === 0 || ground.distance(other.tile, tile) >= type.spacing,
    );
  if (!isAllowed) return false;
  view.orders.push({ order: "build", type: type.id, at: ground.cell(tile), units: [id] });
  view.gold -= cost;
  const building: Building = {
    type,
    side: "mine",
    tile,
    hp: type.hp / THOUSAND,
    isSite: type.buildTurns > 0,
    waiting: [],
  };
  buildings.push(building);
  buildingAt.set(tile, building);
  return true;
}
