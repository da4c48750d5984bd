// What is wrong with a map, and where on it.
import { type Battlefield, type Cell, type Problem, type Tile, tileOf } from "@salient/ecs-core";
import { valueAt } from "@salient/runtime/kit";
import { isCell, type MapFile, type Path, playersOf } from "./map-file.ts";
import { actionsOf, listOf } from "./names.ts";
import { flood } from "./terrain.ts";

export interface Finding extends Problem {
  /** An error keeps the map from being played. A warning may be meant. */
  readonly severity: "error" | "warning";
  readonly at?: Cell;
}

/** The rules' own `errors`, and then what they allow but a player would hardly want. */
export function findingsOf(
  file: MapFile,
  world: Battlefield,
  errors: readonly Problem[],
): Finding[] {
  const found = (severity: Finding["severity"], { path, message }: Problem): Finding => ({
    severity,
    path,
    message,
    at: path[0] === "map" ? unknownTile(file, world, path[1]) : cellAlong(file, path),
  });
  const warnings = [...cutOffBuildings(file, world), ...emptySides(file), ...endlessMission(file)];
  const isNew = ({ path }: Problem): boolean =>
    !errors.some((error) => startsWith(error.path, path));
  return [
    // A flooded HQ is also a missing one, and the error that has a tile is the cause.
    ...errors.map((error) => found("error", error)).sort((a, b) => Number(!a.at) - Number(!b.at)),
    ...warnings.filter(isNew).map((warning) => found("warning", warning)),
  ];
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((step, index) => path[index] === step);
}

/** The tile that a path leads to, or else that of the innermost entry on the way. */
function cellAlong(file: MapFile, path: Path): Cell | undefined {
  if (path.length === 0) return undefined;
  const value = valueAt(file, path);
  return [value, valueAt(value, ["at"])].find(isCell) ?? cellAlong(file, path.slice(0, -1));
}

function unknownTile({ map }: MapFile, { rules }: Battlefield, y?: Path[number]): Cell | undefined {
  if (typeof y !== "number") return undefined;
  const known = new Set(rules.terrain.map(({ symbol }) => symbol));
  const x = [...map[y]].findIndex((symbol) => !known.has(symbol));
  return x < 0 ? undefined : [x, y];
}

/** HQs off the land that has most of them, and neutral buildings on land where nobody begins. */
function cutOffBuildings(file: MapFile, world: Battlefield): Problem[] {
  const { grid, ground, rules } = world;
  const isOpen = (tile: Tile): boolean => ground.moveCost[tile] > 0;
  const lands = new Int32Array(ground.moveCost.length).fill(-1);
  const landAt = (at: Cell): number => {
    const start = tileOf(grid, at);
    if (!isOpen(start)) return -1;
    if (lands[start] < 0) for (const tile of flood(grid, start, isOpen)) lands[tile] = start;
    return lands[start];
  };
  const { buildings = [], units = [] } = file;
  const hq = rules.buildings[rules.hq].id;
  const homes = buildings.filter(({ type }) => type === hq).map(({ at }) => landAt(at));
  const weightOf = (land: number): number => homes.filter((home) => home === land).length;
  const [mainland] = [...new Set(homes)]
    .filter((land) => land >= 0)
    .sort((a, b) => weightOf(b) - weightOf(a) || sizeOf(lands, b) - sizeOf(lands, a));
  const peopled = new Set(
    [...buildings, ...units].flatMap(({ owner, at }) =>
      typeof owner === "number" ? landAt(at) : [],
    ),
  );
  return buildings.flatMap(({ type, owner, at }, index) => {
    const [land, path] = [landAt(at), ["buildings", index]];
    if (land < 0) return [];
    if (type === hq && land !== mainland)
      return { path, message: `The HQ of player ${owner} cannot be walked to.` };
    // A side whose HQ is under water reaches nothing, and that error says it all.
    if (peopled.has(land) || homes.includes(-1)) return [];
    return { path, message: `No side can walk to this ${type}.` };
  });
}

function sizeOf(lands: Int32Array, land: number): number {
  return lands.filter((other) => other === land).length;
}

function emptySides(file: MapFile): Problem[] {
  const owners = new Set([
    ...[...(file.buildings ?? []), ...(file.units ?? [])].map(({ owner }) => owner),
    ...actionsOf(file).flatMap((action) => [
      valueAt(action, ["spawn", "owner"]),
      valueAt(action, ["build", "owner"]),
      valueAt(action, ["owner", "to"]),
    ]),
  ]);
  return [...playersOf(file).keys()]
    .filter((player) => !owners.has(player))
    .map((player) => ({
      path: ["players", player],
      message: `Player ${player} has no pieces, and no trigger brings any.`,
    }));
}

function endlessMission(file: MapFile): Problem[] {
  const isDecided = [file.objectives, file.triggers].some((list) => listOf(list).length > 0);
  if (file.victory !== false || isDecided) return [];
  const message = "Nobody can win: the usual victory is off, and there is no objective or trigger.";
  return [{ path: ["victory"], message }];
}
