import {
  type Battlefield,
  greatestRange,
  MAX_DAMAGE,
  MAX_GOLD,
  MAX_MOVEMENT,
  type SnapshotJson,
  Task,
  type Tile,
} from "@salient/ecs-core";
import {
  checkApart,
  checkPresent,
  contradiction,
  indexBelow,
  type SavedPiece,
  savedPieces,
  savedState,
  toThousandths,
} from "@salient/runtime/kit";
import * as z from "zod";
import { hasMission } from "./missions/mission.ts";
import { missionStateSchema } from "./missions/saved-state.ts";
import { MAX_POINTS } from "./schema/limits.ts";

type State = Battlefield["state"];

const MAX_IDS = 100_000_000;
const MAX_WHOLE = Number.MAX_SAFE_INTEGER;
/** A variant may raise a piece above its row's hit points. */
const MAX_HEALTH = toThousandths(MAX_POINTS);

/** `extraState` has a variant's own keys of the state. */
export function checkPosition(
  start: Battlefield,
  position: SnapshotJson,
  extraState: z.ZodRawShape = {},
): void {
  const missionState = hasMission(start) && { mission: missionStateSchema(start) };
  const state = savedState(stateSchema(start, { ...extraState, ...missionState }), position);
  const terrain = savedTerrain(start, position);
  const buildings = savedPieces(start, position, "building");
  const units = savedPieces(start, position, "unit");
  for (const building of buildings) checkBuilding(start, building, terrain);
  for (const unit of units) checkUnit(start, unit, state, terrain);
  checkApart(buildings);
  const buildingAt = new Map(buildings.map((building) => [building.tile, building]));
  checkStacks(start, units, buildingAt);
  checkYards(state, buildingAt);
  checkExpanders(state, units);

  const { buildings: types, hq } = start.rules;
  const hqs = buildings.filter((building) => building.rowOf("Building.type", types) === types[hq]);
  const stillIn = [...state.players.keys()].filter((player) => !state.players[player].isOut);
  if (new Set(stillIn.map((player) => start.teams[player])).size < 2)
    throw contradiction(["state", "players"], "Fewer than two are in the match.");
  const needsHq = (player: number): boolean =>
    !hasMission(start) || (start.mission.hasUsualVictory && start.mission.needsHq[player]);
  checkPresent(position, stillIn.filter(needsHq), hqs, "HQ");
}

function stateSchema(
  { rules, grid, players, fog }: Battlefield,
  extra: z.ZodRawShape,
): z.ZodType<State> {
  const tile = indexBelow(grid.width * grid.height);
  const player = z.strictObject({
    gold: z.int().min(0).max(MAX_GOLD),
    nextStrikeTurn: z.int().min(0),
    isOut: z.boolean(),
  });
  const batch = z.strictObject({ type: indexBelow(rules.units.length), count: z.int().min(1) });
  const yard = z.strictObject({
    at: tile,
    waiting: z.array(batch),
    rally: tile.nullable(),
    repeat: batch.nullable(),
    mix: z.array(batch).optional(),
    progress: z.int().min(1).optional(),
  });
  const blueprint = indexBelow(rules.buildings.length);
  const assignment = z.strictObject({
    task: z.enum(Task),
    goal: tile,
    blueprint,
    pace: z.int().min(0).max(MAX_MOVEMENT).optional(),
  });
  const expander = z.strictObject({ type: blueprint, reserve: z.int().min(0).max(MAX_GOLD) });
  return z.strictObject({
    ...extra,
    players: z.array(player).length(players),
    yards: z.array(yard),
    strikes: z.array(z.never()),
    waypoints: z.record(z.string(), z.array(assignment)),
    expanders: z.record(z.string(), expander).optional(),
    dominance: z.array(z.int().min(0)).length(players).optional(),
    idsTaken: fog
      ? z.array(z.int().min(0).max(MAX_IDS)).length(players + 1)
      : z.undefined().optional(),
    lastHqLoss: z.enum(["hq-destroyed", "hq-captured"]),
  });
}

function savedTerrain({ rules }: Battlefield, { columns }: SnapshotJson): readonly number[] {
  const terrain = columns["Terrain.kind"];
  const tile = terrain.findIndex((kind) => kind >= rules.terrain.length);
  if (tile < 0) return terrain;
  throw contradiction(["columns", "Terrain.kind", tile], "There is no such terrain.");
}

function checkBuilding(
  { rules, players }: Battlefield,
  building: SavedPiece,
  terrain: readonly number[],
): void {
  building.rowOf("Building.type", rules.buildings);
  building.owner({ mayBeNeutral: true });
  building.checkHealth(MAX_HEALTH);
  building.figure("Building.claimant", -1, players - 1);
  building.check(rules.terrain[terrain[building.tile]].moveCost > 0, "stands on impassable ground");
}

function checkUnit(
  start: Battlefield,
  unit: SavedPiece,
  { waypoints }: State,
  terrain: readonly number[],
): void {
  const { rules, traits } = start;
  const type = unit.figure("Unit.type", 0, rules.units.length - 1);
  unit.checkHealth(MAX_HEALTH);
  unit.figure("Damage.amount", 0, MAX_DAMAGE);
  unit.figure("Damage.range", 0, greatestRange(start, type));
  unit.figure("Speed.saved", 0, MAX_WHOLE);
  unit.figure("Unit.task", Task.idle, Task.build);
  unit.figure("Unit.goal", 0, terrain.length - 1);
  unit.rowOf("Unit.blueprint", rules.buildings);
  unit.figure("Unit.hasWaypoints", Object.hasOwn(waypoints, unit.id) ? 1 : 0);
  const { moveCost } = traits.classes[traits.units[type].class];
  unit.check(moveCost[terrain[unit.tile]] > 0, "stands on impassable ground");
}

function checkExpanders({ expanders = {} }: State, units: readonly SavedPiece[]): void {
  const ids = new Set(units.map(({ id }) => String(id)));
  const stray = Object.keys(expanders).find((id) => !ids.has(id));
  if (stray !== undefined)
    throw contradiction(["state", "expanders", stray], "There is no such unit.");
}

function checkStacks(
  { rules }: Battlefield,
  units: readonly SavedPiece[],
  buildingAt: ReadonlyMap<Tile, SavedPiece>,
): void {
  // Not the tile's own limit, since a garrison stays on when its building falls.
  const most = Math.max(rules.stackLimit, ...rules.buildings.map(({ capacity }) => capacity));
  const stacks = new Map<Tile, { readonly owner: number; size: number }>();
  for (const unit of units) {
    const owner = unit.owner();
    const stack = stacks.get(unit.tile) ?? { owner, size: 0 };
    stacks.set(unit.tile, stack);
    unit.check(stack.owner === owner, "shares a tile with an enemy");
    unit.check(++stack.size <= most, "stands on an overfull tile");
    const building = buildingAt.get(unit.tile);
    const isWalled = building?.rowOf("Building.type", rules.buildings).captureTurns === null;
    unit.check(
      !isWalled || building.owner({ mayBeNeutral: true }) === owner,
      "stands in a building that it cannot enter",
    );
  }
}

function checkYards({ yards }: State, buildingAt: ReadonlyMap<Tile, SavedPiece>): void {
  for (const [index, { at }] of yards.entries()) {
    if (buildingAt.get(at)?.owner() !== undefined) continue;
    throw contradiction(["state", "yards", index], "No building stands where these recruits wait.");
  }
}
