// Where a squad waits: in cover and on high ground, as far forward as is safe.
import { canEnter, capacityAt, defenceAt, rangeBonusAt, tilesWithin } from "@salient/ecs-core";
import { THOUSANDTHS } from "@salient/runtime/kit";
import { goldIn, type Squad, type Stack, strengthOver } from "./forces.ts";
import { best, gap } from "./maths.ts";
import { landing } from "./mission.ts";
import { type Place, placeAt, placeOf, routeFrom } from "./routes.ts";
import { invitesStrike } from "./strikes.ts";
import { depthOf, gapToNearest, type Survey } from "./survey.ts";
import { WEIGHTS } from "./weights.ts";

/** The point at this depth on the straight line between the HQs. */
export function pointAtDepth({ world, home, enemyHome }: Survey, depth: number): Place {
  const x = home.x + (enemyHome.x - home.x) * depth;
  const y = home.y + (enemyHome.y - home.y) * depth;
  return placeAt(world, { x, y });
}

/** The best ground near a place that the squad can walk to. */
export function postNear(survey: Survey, squad: Squad, centre: Place): Place | undefined {
  const { world } = survey;
  const route = routeFrom(world, squad.kind, squad);
  const tiles = tilesWithin(world.grid, centre.tile, WEIGHTS.postRadius);
  return best(
    tiles.map((tile) => placeOf(world, tile)),
    (place) => {
      const cost = route.costAt(place.x, place.y);
      if (cost === Infinity || !canEnter(world, place.tile, squad.owner)) return -Infinity;
      return groundWorth(survey, squad, place) - (centre === squad ? cost : gap(place, centre));
    },
  );
}

/** Where the army gathers: the safe post that is nearest to the enemy's army and to the front. */
export function musterPost(survey: Survey, squad: Squad): Place {
  const { world, ownBuildings, enemyStacks, enemySquads, enemyHome, profile } = survey;
  const route = routeFrom(world, squad.kind, squad);
  const front = pointAtDepth(survey, profile.muster);
  const [foe] = enemySquads;
  const isWatched = foe && foe.strength > squad.strength * WEIGHTS.detachmentShare;
  const posts = [...ownBuildings, postNear(survey, squad, front) ?? front];
  const post = best(posts, (place) => {
    const cost = route.costAt(place.x, place.y);
    const isTooDeep = survey.turn < profile.firstAttack && depthOf(survey, place) > profile.border;
    if (cost === Infinity || isTooDeep) return -Infinity;
    if (strengthOver(enemyStacks, place, 1) > squad.strength * WEIGHTS.musterRisk) return -Infinity;
    const pull = gap(place, front) + gap(place, isWatched ? foe : front);
    return groundWorth(survey, squad, place) - pull / 2 - cost * WEIGHTS.musterInertia;
  });
  if (post) return post;
  const { home } = survey;
  return route.costAt(home.x, home.y) < Infinity
    ? home
    : landing(survey, squad.kind, squad, enemyHome);
}

/**
 * The furthest point towards the enemy's HQ that is clear of their buildings and their army. On a map
 * of usual size, it goes no further than the army gathers.
 */
export function frontier(survey: Survey, army: readonly Stack[]): Place {
  const { home, enemyHome, enemyBuildings, enemyStacks, profile, strengths } = survey;
  const deepest = gap(home, enemyHome) > WEIGHTS.longWay ? 1 : profile.muster;
  let front: Place = home;
  for (let step = 1; step <= WEIGHTS.frontierSteps; step++) {
    const place = pointAtDepth(survey, (deepest * step) / WEIGHTS.frontierSteps);
    const danger = strengthOver(enemyStacks, place, WEIGHTS.dangerTurns);
    if (gapToNearest(enemyBuildings, place) < WEIGHTS.frontGap) break;
    if (danger > strengthOver(army, place, WEIGHTS.dangerTurns) + Math.min(...strengths)) break;
    front = place;
  }
  return front;
}

/** In steps. */
function groundWorth(survey: Survey, squad: Squad, { tile }: Place): number {
  const { world, player } = survey;
  const garrison = Math.min(
    goldIn(squad.stacks),
    capacityAt(world, tile, player) * squad.kind.price,
  );
  if (invitesStrike(survey, tile, garrison)) return -Infinity;
  return (
    rangeBonusAt(world, tile, player) * WEIGHTS.highGroundWorth +
    (defenceAt(world, tile, player, 0) / THOUSANDTHS) * WEIGHTS.coverWorth
  );
}
