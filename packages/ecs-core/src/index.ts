export { Damage, Health, NOBODY, Owner, Position, Speed, Terrain } from "./components/common.ts";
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
export { despawn, entityById, idOf, isAlive, spawn } from "./world/entities.ts";
export { hashJson, hashWorld } from "./world/hash.ts";
export { createQuery, type Query } from "./world/query.ts";
export type { Random } from "./world/random.ts";
export { createRandom, randomFraction, randomInt, randomItem, shuffled } from "./world/random.ts";
export { restoreSnapshot, type Snapshot, takeSnapshot } from "./world/snapshot.ts";
export { type SnapshotJson, snapshotFromJson, snapshotToJson } from "./world/snapshot-json.ts";
export type { Entity, GameEvent, Outcome, World } from "./world/world.ts";
export { createWorld, currentTurn, NO_ENTITY } from "./world/world.ts";
