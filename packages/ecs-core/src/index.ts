// The simulation: what any game is made of, and then what Territory adds.

// Modes, and the matches that play them.
export {
  type Arena,
  type Army,
  type Bot,
  BOT_LEVELS,
  type BotDecision,
  type BotLevel,
  botsOf,
  type BotTurn,
  type EventOf,
  type ExtraLevel,
  hasWon,
  type LedgerEntry,
  type MatchConfig,
  type Mode,
  type ModeTypes,
  type Order,
  type Refusal,
  type Ruleset,
  type System,
} from "./match/mode.ts";
export { Match } from "./match/match.ts";
export {
  outcomeOfResigning,
  type PlayerOrder,
  resolveTurn,
  type Turn,
  type TurnOptions,
  type TurnResult,
} from "./match/turn.ts";
export { type BotRunner, createBotRunner } from "./match/bot-runner.ts";
export { type BotMatchOptions, playBotMatch } from "./match/bot-match.ts";
export { type TimedMode, timeSystems } from "./match/time-systems.ts";
export { type Drift, findDrift } from "./match/find-drift.ts";

// Worlds and their entities.
export {
  createWorld,
  currentTurn,
  type Entity,
  FIRST_PIECE,
  type GameEvent,
  NO_ENTITY,
  type Outcome,
  type World,
} from "./world/world.ts";
export { despawn, entityById, idOf, isAlive, spawn } from "./world/entities.ts";
export { createQuery, type Query, without } from "./world/query.ts";
export { attach, detach } from "./world/attach.ts";
export { has } from "./world/mirror.ts";
export { type Extended, extendWorld, type WorldExtension } from "./world/extend.ts";
export type { Layouts } from "./world/columns.ts";
export { NOBODY } from "./players.ts";
export { Damage, Health, Owner, Position, Speed, Terrain } from "./world/components.ts";

// Chance, snapshots and hashes.
export {
  createRandom,
  type Random,
  randomFraction,
  randomInt,
  randomItem,
  shuffled,
} from "./world/random.ts";
export { restoreSnapshot, type Snapshot, takeSnapshot } from "./world/snapshot.ts";
export { snapshotFromJson, type SnapshotJson, snapshotToJson } from "./world/snapshot-json.ts";
export { hashJson, hashWorld } from "./world/hash.ts";

// Square and hex grids: distances, walks and lines of fire.
export {
  allTiles,
  type Cell,
  cellOf,
  distance,
  type Grid,
  neighbours,
  NO_TILE,
  type Tile,
  tileOf,
  tilesWithin,
} from "./grid/grid.ts";
export { pathTo, type Reachable, reachableFrom } from "./grid/reachable.ts";
export { type Trace, traceLine, type Vector } from "./grid/trace.ts";

// JSON, and what is wrong with an input.
export { cloneJson, isJsonObject, type Json, type JsonObject } from "./json.ts";
export { formatPath, InputError, type Problem } from "./input-error.ts";

// The battlefield: stacked armies, buildings and gold on a generated map.
export {
  type Battlefield,
  type BattlefieldPlan,
  createBattlefield,
} from "./battlefield/battlefield.ts";
export {
  type BattleRules,
  type BuildingType,
  MAX_DAMAGE,
  MAX_GOLD,
  MAX_MOVEMENT,
  MAX_UNITS,
  type TerrainType,
  type UnitType,
} from "./battlefield/rules.ts";
export { Building, Marching, Task, Unit } from "./battlefield/components.ts";
export {
  type Aura,
  type Faction,
  NO_CLASS,
  plainClass,
  type Traits,
  times,
  traitsOf,
  WHOLE,
  type UnitClass,
} from "./battlefield/traits.ts";
export type { Yard } from "./battlefield/state.ts";
export type { BattleEvent } from "./battlefield/events.ts";
export { addBuilding, addUnit } from "./battlefield/pieces.ts";
export {
  damagePiece,
  greatestRange,
  placeUnit,
  removePiece,
  setDamage,
  setOwner,
  setRange,
  setSpeed,
  setTerrain,
} from "./battlefield/setters.ts";
export { checkWrites } from "./battlefield/check-writes.ts";
export { conceal, hasFog } from "./battlefield/view.ts";
export { concealEvents } from "./battlefield/view-events.ts";
export { generateMap } from "./battlefield/terrain/generate-map.ts";
export { rotationsOf } from "./battlefield/terrain/symmetry.ts";

// Its orders, and its systems.
export type { BattleOrder } from "./battlefield/orders/order.ts";
export { takeOrder } from "./battlefield/systems/orders.ts";
export { airStrikes } from "./battlefield/systems/air-strikes.ts";
export { movement } from "./battlefield/systems/movement/movement.ts";
export { combat } from "./battlefield/systems/combat/combat.ts";
export { capture } from "./battlefield/systems/capture.ts";
export { production } from "./battlefield/systems/production.ts";
export { income } from "./battlefield/systems/income.ts";
export { eliminate, playersStillIn, victory } from "./battlefield/systems/victory.ts";

// Questions about it, for bots and previews.
export { musterTile } from "./battlefield/muster.ts";
export { UNIT_ARCHETYPE, unitsAt } from "./battlefield/piece-index.ts";
export {
  armyValues,
  dominationScore,
  hqHealth,
  incomeRates,
  territoryScores,
  totalValues,
  upkeepCosts,
} from "./battlefield/scores.ts";
export { territoryMap } from "./battlefield/territory.ts";
export { sizeOfStack, typeOfStack } from "./battlefield/stacks.ts";
export { isExpanding, waypointsOf } from "./battlefield/tasks.ts";
export {
  buildingAt,
  buildingTypeOf,
  canEnter,
  capacityAt,
  defenceAt,
  groundOf,
  hasRoom,
  headcountAt,
  isSite,
  occupantAt,
  rangeBonusAt,
  reaches,
  reachFrom,
  siteTurnsLeft,
  terrainAt,
} from "./battlefield/tiles.ts";
export { buildingPrice, mayBuild, mayRecruit } from "./battlefield/roster.ts";
export { areAllies, teamOf, teamTotals } from "./battlefield/teams.ts";
export { isHiding, sightMap, sightOf } from "./battlefield/vision.ts";
export { targetsOf } from "./battlefield/targets.ts";
export { type Area, type Shot, traceShots } from "./battlefield/shots.ts";
export { yardAt } from "./battlefield/treasury.ts";
export { checkSite } from "./battlefield/orders/build.ts";
export { boostedDamage } from "./battlefield/systems/combat/squads.ts";
export { siegeDamage } from "./battlefield/systems/combat/sieges.ts";
export { previewRoute, type RoutePreview } from "./battlefield/systems/movement/preview.ts";
