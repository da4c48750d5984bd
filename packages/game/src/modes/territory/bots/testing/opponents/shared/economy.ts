// Builders take the residentials, and fill the safe ground with whatever pays best.
import { best, type Structure } from "./figures.ts";
import { FAR } from "./ground.ts";
import { flee, nearest, walk } from "./orders.ts";
import { defence, owned, type Unit, type View } from "./view.ts";

export interface Expansion {
  /** The gold that builders leave unspent. */
  readonly reserve?: number;
  /** How many steps a builder walks to get one step nearer to the enemy. */
  readonly forward?: number;
  /** How many steps a builder walks for one more tile of territory. */
  readonly sprawl?: number;
  /** What the builder nearest to the enemy puts up next, saving for it if need be. */
  readonly outpost?: Structure | false;
}

/** A builder puts up with the fire of a soldier or two. */
const BEARABLE = 2.5;
const SEARCH_RADII = [6, 14, 40];
/** How many steps a builder walks to spoil one site fewer. */
const TIDINESS = 0.25;

/** Keeps `count` soldiers as builders, and returns them and all the other units. */
export function splitCrew(view: View, count: number): { builders: Unit[]; army: Unit[] } {
  const known = new Set(view.memory.builders);
  const rank = ({ id, tile }: Unit): number => (known.has(id) ? -1 : view.danger[tile]);
  const builders = view.mine
    .filter(({ kind }) => kind === view.soldier)
    .sort(
      (one, other) =>
        rank(one) - rank(other) || (known.has(one.id) ? one.id - other.id : other.id - one.id),
    )
    .slice(0, count);
  view.memory.builders = builders.map(({ id }) => id);
  return { builders, army: view.mine.filter((unit) => !builders.includes(unit)) };
}

export function price(view: View, type: Structure): number {
  return Number(type.cost) + type.costStep * owned(view, type).length;
}

/** Returns the gold that builders who stand on a site are waiting for. */
export function expand(view: View, builders: readonly Unit[], plan: Expansion = {}): number {
  const { ground } = view;
  const { reserve = 0, outpost } = plan;
  const free = takeResidentials(
    view,
    builders.filter((unit) => !escapes(view, unit)),
  );
  const toEnemy = ground.walk(view.enemyHome, view.soldier.class);
  free.sort((one, other) => toEnemy[one.tile] - toEnemy[other.tile]);
  const earners = view.buildings.filter(({ type }) => type.income > 0).map(({ tile }) => tile);
  const claimed = claimedTiles(view);
  const closed = new Map<Structure, Uint8Array>();
  const closedTo = (type: Structure): Uint8Array => {
    const tiles = closed.get(type) ?? Uint8Array.from(closedTiles(view, type, earners));
    closed.set(type, tiles);
    return tiles;
  };
  const usual = bestEarner(view);
  const bought: Structure[] = [];
  let wanted = 0;
  for (const builder of free) {
    const type = outpost && builder === free[0] ? outpost : usual;
    const site = siteFor(view, builder, type, closedTo(type), claimed, plan);
    if (site === undefined) continue;
    earners.push(site);
    for (const [other, tiles] of closed) {
      for (const tile of ground.around(site, other.spacing - 1)) tiles[tile] = 1;
    }
    for (const tile of ground.around(site, type.territoryRadius)) claimed[tile] = 1;
    walk(view, [builder], "move", site);
    if (site !== builder.tile) continue;
    const cost = price(view, type) + type.costStep * bought.filter((made) => made === type).length;
    if (view.gold - wanted - reserve >= cost) {
      view.orders.push({
        order: "build",
        type: type.id,
        at: ground.cell(site),
        units: [builder.id],
      });
      view.gold -= cost;
      bought.push(type);
    } else if (type === outpost || wanted === 0) wanted += Math.max(0, cost - view.income);
  }
  return wanted;
}

function bestEarner(view: View): Structure {
  const choices = [view.tower, view.barracks, view.bunker];
  // Gold that is being saved earns nothing, so a dear building must pay somewhat better.
  const payback = (type: Structure): number =>
    price(view, type) / type.income + price(view, type) / Math.max(1, view.income);
  return best(choices, (type) => -payback(type)) ?? view.tower;
}

function escapes(view: View, builder: Unit): boolean {
  const enemy = nearest(view, view.theirs, builder.tile);
  if (!enemy || view.danger[builder.tile] <= BEARABLE) return false;
  const isSheltered = defence(view, builder.tile) > view.danger[builder.tile];
  if (isSheltered) walk(view, [builder], "move", builder.tile);
  else flee(view, [builder], enemy.tile);
  return true;
}

/** Pairs builders with residentials, the nearest pair first. Returns those left over. */
function takeResidentials(view: View, builders: readonly Unit[]): Unit[] {
  const held = new Set(view.theirs.map(({ tile }) => tile));
  const pairs = view.buildings
    .filter(
      ({ type, side, tile }) =>
        side !== "mine" && type.captureTurns !== null && tile !== view.enemyHome,
    )
    .filter(({ tile }) => !held.has(tile) && view.danger[tile] <= BEARABLE)
    .flatMap(({ tile }) => {
      const steps = view.ground.walk(tile, view.soldier.class);
      const isDeep = steps[view.home] > 1.6 * steps[view.enemyHome];
      return builders
        .map((builder) => ({ builder, tile, steps: steps[builder.tile] }))
        .filter((pair) => pair.steps < (isDeep ? 10 : FAR));
    })
    .sort((one, other) => one.steps - other.steps);
  const free = new Set(builders);
  const taken = new Set<number>();
  for (const { builder, tile } of pairs) {
    if (taken.has(tile) || free.size <= builders.length / 3 || !free.delete(builder)) continue;
    taken.add(tile);
    walk(view, [builder], "move", tile);
  }
  return [...free];
}

function closedTiles(view: View, type: Structure, earners: readonly number[]): Uint8Array {
  const { ground } = view;
  const closed = new Uint8Array(ground.terrain.length);
  for (let tile = 0; tile < closed.length; tile++) {
    if (!ground.terrain[tile].buildable || view.danger[tile] > BEARABLE) closed[tile] = 1;
  }
  for (const { tile } of [...view.buildings, ...view.theirs]) closed[tile] = 1;
  for (const earner of earners) {
    for (const tile of ground.around(earner, type.spacing - 1)) closed[tile] = 1;
  }
  return closed;
}

function claimedTiles({ ground, buildings }: View): Uint8Array {
  const claimed = new Uint8Array(ground.terrain.length);
  for (const { side, tile, type } of buildings) {
    if (side !== "mine") continue;
    for (const near of ground.around(tile, type.territoryRadius)) claimed[near] = 1;
  }
  return claimed;
}

function siteFor(
  view: View,
  builder: Unit,
  type: Structure,
  closed: Uint8Array,
  claimed: Uint8Array,
  { forward = 0.3, sprawl = 0 }: Expansion,
): number | undefined {
  const { ground } = view;
  const settled = builder.goal ?? builder.tile;
  if (!closed[settled]) return settled;
  const steps = ground.walk(builder.tile, builder.kind.class);
  const toEnemy = ground.walk(view.enemyHome, builder.kind.class);
  const score = (site: number): number => {
    if (closed[site] || steps[site] === FAR) return -Infinity;
    let points = -steps[site] - forward * toEnemy[site];
    if (sprawl === 0) {
      for (const tile of ground.around(site, type.spacing - 1))
        points -= closed[tile] ? 0 : TIDINESS;
    } else {
      for (const tile of ground.around(site, type.territoryRadius)) {
        if (!claimed[tile] && ground.terrain[tile].moveCost > 0) points += sprawl;
      }
    }
    return points;
  };
  for (const radius of SEARCH_RADII) {
    const site = best(ground.around(builder.tile, radius), score);
    if (site !== undefined) return site;
  }
  return undefined;
}
