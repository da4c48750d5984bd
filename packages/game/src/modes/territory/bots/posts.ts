// Where to stand: in a building or on high ground, if there is any nearby.
import {
  canEnter,
  defenceAt,
  distance,
  type Entity,
  previewRoute,
  rangeBonusAt,
  type Tile,
  tilesWithin,
} from "@salient/ecs-core";
import { THOUSANDTHS } from "@salient/runtime/kit";
import type { Command } from "./desk.ts";
import { type Force, strengthAround } from "./forces.ts";
import { WEIGHTS } from "./profile.ts";
import { best, unitTypeOf } from "./strength.ts";
import type { Survey } from "./survey.ts";

/** In steps: how far it is worth walking to fight from this tile. */
function advantageOf({ world, player }: Survey, tile: Tile): number {
  const cover = defenceAt(world, tile, player, 0) / THOUSANDTHS;
  return (
    rangeBonusAt(world, tile, player) * WEIGHTS.highGroundWorth +
    Math.min(WEIGHTS.postRadius, cover * WEIGHTS.coverWorth)
  );
}

export function postNear(survey: Survey, centre: Tile): Tile {
  const { world, player, land } = survey;
  const post = best(tilesWithin(world.grid, centre, WEIGHTS.postRadius), (tile) =>
    canEnter(world, tile, player) && land.connects(centre, tile)
      ? advantageOf(survey, tile) - land.steps(centre, tile) - land.depth(tile)
      : -Infinity,
  );
  return post ?? centre;
}

/** Where the army gathers: by the own building that best bars the enemy's way, out of their fire. */
export function musterPost(survey: Survey, strength: number): Tile {
  const { world, land, profile, ownBuildings, enemySquads, home } = survey;
  const way = land.stepsToEnemy(home);
  const base = best(ownBuildings, ({ tile }) => {
    if (strengthAround(world, enemySquads, tile, WEIGHTS.contactMargin) > strength)
      return -Infinity;
    return (
      -land.stepsToEnemy(tile) -
      WEIGHTS.musterPull * Math.max(0, land.stepsToHome(tile) - way * profile.muster)
    );
  });
  return postNear(survey, base?.tile ?? home);
}

/** Takes the squad to a post, and leaves those alone who have settled around it. */
export function gatherAt(
  survey: Survey,
  squad: Force,
  goal: Tile,
  task: "move" | "advance",
): Command {
  const { world } = survey;
  const { tile } = world.components.Position;
  const isManned = squad.units.some((unit) => tile[unit] === goal);
  const spread = Math.ceil(Math.sqrt(squad.units.length / world.rules.stackLimit / 2));
  const isNear = distance(world.grid, squad.tile, goal) <= WEIGHTS.squadRadius;
  return { task, units: squad.units, goal, slack: isNear && !isManned ? 0 : spread };
}

/** Advances a few turns' walk at a time, so that the fast units do not arrive alone. */
export function marchOn({ world }: Survey, squad: Force, target: Tile): Command {
  const { units } = squad;
  const leader = units[0];
  const speedOf = (unit: Entity): number => unitTypeOf(world, unit).movement;
  const isEven = units.every((unit) => speedOf(unit) === speedOf(leader));
  if (isEven) return { task: "advance", units, goal: target, slack: WEIGHTS.contactMargin };
  const { path, turns } = previewRoute(world, leader, { goal: target });
  const beyond = turns.findIndex((turn) => turn > WEIGHTS.boundTurns);
  return { task: "advance", units, goal: beyond < 0 ? target : path[beyond], slack: 1 };
}
