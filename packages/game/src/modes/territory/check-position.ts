import { type Battlefield, MAX_GOLD, type SnapshotJson, Task, type Tile } from "@salient/ecs-core";
import {
  checkApart,
  checkPresent,
  checkTerrain,
  contradiction,
  indexBelow,
  type SavedPiece,
  savedPieces,
  savedState,
} from "@salient/runtime/kit";
import * as z from "zod";

type State = Battlefield["state"];

const MAX_WHOLE = Number.MAX_SAFE_INTEGER;

export function checkPosition(start: Battlefield, position: SnapshotJson): void {
  const state = savedState(stateSchema(start), position);
  checkTerrain(start, position);
  const buildings = savedPieces(start, position, "building");
  const units = savedPieces(start, position, "unit");
  for (const building of buildings) checkBuilding(start, building);
  for (const unit of units) checkUnit(start, unit, state);
  checkApart(buildings);
  const buildingAt = new Map(buildings.map((building) => [building.tile, building]));
  checkStacks(start, units, buildingAt);
  checkYards(state, buildingAt);

  const { buildings: types, hq } = start.rules;
  const hqs = buildings.filter((building) => building.rowOf("Building.type", types) === types[hq]);
  const stillIn = [...state.players.keys()].filter((player) => !state.players[player].isOut);
  if (stillIn.length < 2)
    throw contradiction(["state", "players"], "Fewer than two are in the match.");
  checkPresent(position, stillIn, hqs, "HQ");
}

function stateSchema({ rules, grid, players }: Battlefield): z.ZodType<State> {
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
  });
  const blueprint = indexBelow(rules.buildings.length);
  const assignment = z.strictObject({ task: z.enum(Task), goal: tile, blueprint });
  return z.strictObject({
    players: z.array(player).length(players),
    yards: z.array(yard),
    strikes: z.array(z.never()),
    waypoints: z.record(z.string(), z.array(assignment)),
    lastHqLoss: z.enum(["hq-destroyed", "hq-captured"]),
  });
}

function checkBuilding({ rules, ground, players }: Battlefield, building: SavedPiece): void {
  const type = building.rowOf("Building.type", rules.buildings);
  building.owner({ mayBeNeutral: true });
  building.checkHealth(type.hp);
  building.figure("Building.claimant", -1, players - 1);
  building.check(ground.moveCost[building.tile] > 0, "stands on impassable ground");
}

function checkUnit({ rules, ground }: Battlefield, unit: SavedPiece, { waypoints }: State): void {
  const type = unit.rowOf("Unit.type", rules.units);
  unit.checkHealth(type.hp);
  unit.figure("Damage.amount", type.damage);
  unit.figure("Damage.range", type.range);
  unit.figure("Speed.movement", type.movement);
  unit.figure("Speed.saved", 0, MAX_WHOLE);
  unit.figure("Unit.task", Task.idle, Task.build);
  unit.figure("Unit.goal", 0, ground.moveCost.length - 1);
  unit.rowOf("Unit.blueprint", rules.buildings);
  unit.figure("Unit.hasWaypoints", Object.hasOwn(waypoints, unit.id) ? 1 : 0);
  unit.check(ground.moveCost[unit.tile] > 0, "stands on impassable ground");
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
