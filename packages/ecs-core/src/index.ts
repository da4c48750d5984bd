// The battlefield: stacked armies, buildings and gold, as Territory plays them.
export { type Battlefield, createBattlefield } from "./battlefield/battlefield.ts";
export type { BattleEvent } from "./battlefield/events.ts";
export { musterTile } from "./battlefield/muster.ts";
export { UNIT_ARCHETYPE, unitsAt } from "./battlefield/piece-index.ts";
export { addBuilding, addUnit } from "./battlefield/pieces.ts";
export type { BattleRules, BuildingType, TerrainType, UnitType } from "./battlefield/rules.ts";
export { MAX_GOLD, MAX_UNITS } from "./battlefield/rules.ts";
export {
  armyValues,
  hqHealth,
  incomeRates,
  territoryMap,
  territoryScores,
  totalValues,
} from "./battlefield/scores.ts";
export { sizeOfStack, typeOfStack } from "./battlefield/stacks.ts";
export type { Assignment, Yard } from "./battlefield/state.ts";
export { waypointsOf } from "./battlefield/tasks.ts";
export {
  buildingAt,
  buildingTypeOf,
  canEnter,
  capacityAt,
  defenceAt,
  hasRoom,
  headcountAt,
  occupantAt,
  rangeBonusAt,
  reaches,
  reachFrom,
  terrainAt,
} from "./battlefield/tiles.ts";
export { yardAt } from "./battlefield/treasury.ts";
export { Damage, Health, NOBODY, Owner, Position, Speed, Terrain } from "./components/common.ts";
export { Building, Task, Unit } from "./components/warfare.ts";
export type { Cell, Grid, Tile } from "./grid/grid.ts";
export {
  allTiles,
  cellOf,
  distance,
  NO_TILE,
  neighbours,
  tileOf,
  tilesWithin,
} from "./grid/grid.ts";
export { pathTo, type Reachable, reachableFrom } from "./grid/reachable.ts";
export { type Trace, traceLine, type Vector } from "./grid/trace.ts";
export { formatPath, InputError, type Problem } from "./input-error.ts";
export { cloneJson, isJsonObject, type Json, type JsonObject } from "./json.ts";
export { playBotMatch } from "./match/bot-match.ts";
export { type BotRunner, createBotRunner } from "./match/bot-runner.ts";
export { Match } from "./match/match.ts";
export type {
  Arena,
  Army,
  Bot,
  BotDecision,
  BotLevel,
  BotTurn,
  EventOf,
  LedgerEntry,
  MatchConfig,
  Mode,
  ModeTypes,
  Order,
  Refusal,
  System,
} from "./match/mode.ts";
export { BOT_LEVELS } from "./match/mode.ts";
export { type PlayerOrder, resolveTurn, type Turn, type TurnResult } from "./match/turn.ts";
export { checkSite } from "./orders/build.ts";
export type { BattleOrder } from "./orders/order.ts";
export { checkStrike } from "./orders/strike.ts";
export { airStrikes } from "./systems/air-strikes.ts";
export { capture } from "./systems/capture.ts";
export { combat } from "./systems/combat/combat.ts";
export { siegeDamage } from "./systems/combat/sieges.ts";
export { income } from "./systems/income.ts";
export { movement } from "./systems/movement/movement.ts";
export { previewRoute, type RoutePreview } from "./systems/movement/preview.ts";
export { takeOrder } from "./systems/orders.ts";
export { production } from "./systems/production.ts";
export { playersStillIn, victory } from "./systems/victory.ts";
export { generateMap } from "./terrain/generate-map.ts";
export { rotationsOf } from "./terrain/symmetry.ts";
export { despawn, entityById, idOf, isAlive, spawn } from "./world/entities.ts";
export { hashJson, hashWorld } from "./world/hash.ts";
export { createQuery, type Query } from "./world/query.ts";
export type { Random } from "./world/random.ts";
export { createRandom, randomFraction, randomInt, randomItem, shuffled } from "./world/random.ts";
export { restoreSnapshot, type Snapshot, takeSnapshot } from "./world/snapshot.ts";
export { type SnapshotJson, snapshotFromJson, snapshotToJson } from "./world/snapshot-json.ts";
export type { Entity, GameEvent, Outcome, World } from "./world/world.ts";
export { createWorld, currentTurn, FIRST_PIECE, NO_ENTITY } from "./world/world.ts";
