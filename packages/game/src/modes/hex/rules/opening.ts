import {
  type Grid,
  type MatchConfig,
  NO_TILE,
  type Problem,
  reachableFrom,
  type Tile,
  tileOf,
} from "@salient/ecs-core";
import { cellName, problemAt } from "@salient/runtime/kit";
import { armyProblems, type Recruit, raiseArmy, SIDES } from "./armies.ts";
import { fieldGrid, fieldWalls, wallProblems } from "./field.ts";
import type { HexTypes } from "./world.ts";

/** As much of a set-up's position as can be laid out, and all that is wrong with it. */
export interface Opening {
  readonly grid: Grid;
  readonly walls: ReadonlySet<Tile>;
  readonly units: readonly Recruit[];
  readonly problems: readonly Problem[];
}

export function planOpening(config: MatchConfig<HexTypes>): Opening {
  const grid = fieldGrid(config);
  const problems = wallProblems(config, grid);
  const units = SIDES.flatMap((_, owner) => {
    const faults = armyProblems(config, grid, owner);
    problems.push(...faults);
    return faults.length > 0 ? [] : raiseArmy(config, grid, owner);
  });
  const starts = units.map(({ at }) => tileOf(grid, at)).filter((tile) => tile !== NO_TILE);
  const opening = { grid, walls: fieldWalls(config, grid, starts), units, problems };
  problems.push(...units.flatMap((unit) => problemAt(unit.source, startFault(opening, unit))));
  if (problems.length === 0) problems.push(...problemAt(["walls"], sealedOff(opening)));
  return opening;
}

function startFault({ grid, walls, units }: Opening, unit: Recruit): string | null {
  const tile = tileOf(grid, unit.at);
  const start = `A ${SIDES[unit.owner]} unit starts at ${cellName(unit.at)}`;
  if (tile === NO_TILE) return `${start}, outside the field of ${grid.width} x ${grid.height}.`;
  if (walls.has(tile)) return `${start}, which is a wall.`;
  const first = units.find(({ at }) => tileOf(grid, at) === tile);
  return first === unit ? null : `${start}, where another unit already stands.`;
}

function sealedOff({ grid, walls, units }: Opening): string | null {
  const isCutOff = ({ at, owner }: Recruit): boolean => {
    const region = reachableFrom(grid, tileOf(grid, at), Infinity, (tile) => !walls.has(tile));
    return !units.some((other) => other.owner !== owner && region.has(tileOf(grid, other.at)));
  };
  const unit = units.find(isCutOff);
  if (!unit) return null;
  return `The walls cut the ${SIDES[unit.owner]} unit at ${cellName(unit.at)} off from every enemy.`;
}
