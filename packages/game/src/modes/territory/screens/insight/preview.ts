import {
  type Battlefield,
  type BattleOrder,
  buildingAt,
  canEnter,
  distance,
  type Entity,
  NO_ENTITY,
  previewRoute,
  type Refusal,
  type RoutePreview,
  reachFrom,
  type Tile,
} from "@salient/ecs-core";
import { goalsOf } from "../command/orders.ts";
import { groupBy, leastBy, survivors, tileOfPiece } from "../command/pieces.ts";
import { checkPlans } from "../command/plans.ts";
import { traitsOfUnit } from "../command/roster.ts";
import { enemiesOf, isFriend } from "../command/sides.ts";
import type { Forecaster } from "./forecast.ts";
import { judge, type Verdict } from "./verdict.ts";

/** All that is told of an order before it is given. */
export interface Preview {
  readonly order: BattleOrder;
  readonly tile: Tile;
  readonly refusal: Refusal | null;
  readonly units: readonly Entity[];
  /** Those of the largest stacks, class by class, the longest first. Each is that of its slowest unit. */
  readonly routes: readonly RoutePreview[];
  readonly verdict: Verdict | null;
  /** The territory that a building would add. */
  readonly claim: number;
}

const MOST_ROUTES = 4;

interface Intent {
  readonly world: Battlefield;
  readonly player: number;
  readonly order: BattleOrder;
  readonly tile: Tile;
}

/** Without `looksAhead`, it leaves out the costly parts: the verdict and the claim. */
export function previewOrder(
  forecaster: Forecaster,
  { world, player, order, tile }: Intent,
  { looksAhead }: { readonly looksAhead: boolean },
): Preview {
  const refusal = forecaster.check(world, player, order) ?? checkPlans(world, player, order);
  const isSite = looksAhead && !refusal && order.order === "build";
  const claim = isSite ? forecaster.claim(world, player, order.type, tile) : 0;
  const units = survivors(world, ("units" in order && order.units) || []);
  if (refusal || units.length === 0) {
    return { order, tile, refusal, units, routes: [], verdict: null, claim };
  }
  const pace = "together" in order ? paceOf(world, units) : undefined;
  const partyOf = (unit: Entity): string =>
    `${tileOfPiece(world, unit)} ${traitsOfUnit(world, unit).class}`;
  const routes = [...groupBy(units, partyOf).values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_ROUTES)
    .map((stack) => routeOf({ world, player, order, tile }, stack, pace))
    .sort((a, b) => turnsOf(b) - turnsOf(a));
  const verdict =
    looksAhead && mayBeContested(world, player, units, tile)
      ? judge(
          { world, player, units, target: tile, isSiege: order.order === "attack" },
          forecaster.forecast(world, player, order, tile),
        )
      : null;
  return { order, tile, refusal, units, routes, verdict, claim };
}

export function turnsOf({ turns }: RoutePreview): number {
  return turns[turns.length - 1];
}

/** The movement of the slowest unit that can move at all. */
function paceOf({ components: { Speed } }: Battlefield, units: readonly Entity[]): number {
  return units.reduce((pace, unit) => Math.min(pace, Speed.movement[unit] || pace), Infinity);
}

function routeOf(
  { world, player, order, tile: goal }: Intent,
  stack: readonly Entity[],
  pace: number | undefined,
): RoutePreview {
  const slowest = leastBy(stack, (unit) => world.components.Speed.movement[unit]) ?? stack[0];
  const earlierGoals = "queue" in order ? goalsOf(world, slowest) : [];
  const from = earlierGoals.findLast((tile) =>
    canEnter(world, tile, player, world.components.Unit.type[slowest]),
  );
  return previewRoute(world, slowest, { goal, from, pace, intoReach: order.order === "attack" });
}

/** A walk to a quiet place needs no forecast, which is the costly part of a preview. */
function mayBeContested(
  world: Battlefield,
  player: number,
  units: readonly Entity[],
  tile: Tile,
): boolean {
  const owners = world.components.Owner.player;
  const building = buildingAt(world, tile);
  if (building !== NO_ENTITY && !isFriend(world, player, owners[building])) return true;
  const longest = leastBy(units, (unit) => -reachFrom(world, unit, tile)) ?? units[0];
  return enemiesOf(world, player).some((enemy) => {
    const post = tileOfPiece(world, enemy);
    const reach = Math.max(reachFrom(world, enemy, post), reachFrom(world, longest, tile));
    return distance(world.grid, post, tile) <= reach;
  });
}
