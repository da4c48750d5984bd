// The headless entry: rules, bots and files. Nothing here needs a DOM or Node.
export { checkFile } from "./files/check-file.ts";
export { FileError, type FileProblem, printable } from "./files/file-error.ts";
export { DEFAULT_SEED } from "./files/formats.ts";
export { applyMods, modeOfFile } from "./files/mod.ts";
export { runScenario, type ScenarioOutput } from "./files/run-scenario.ts";
export { readScenario, type Scenario } from "./files/scenario.ts";
export { announceServedMods, SERVED_MODS_PATH, type ServedMod } from "./files/served-mods.ts";
export { validate } from "./files/shape/validate.ts";
export { checkFileSize, decodeText, type SourceFile } from "./files/text/decode.ts";
export { DEFAULT_GOLD, type EqualGoldTable, fightEqualGold } from "./lab/equal-gold.ts";
export {
  type GameRecord,
  MAX_GAMES,
  planSeries,
  playGame,
  type Series,
  seedsOf,
} from "./lab/series.ts";
export { type SeriesSummary, summarise } from "./lab/summary.ts";
export {
  botNames,
  describeSeries,
  equalGoldTable,
  summaryTables,
  type TextTable,
} from "./lab/tables.ts";
export { messageOf } from "./message-of.ts";
export type { FirefightTypes, FirefightWorld, Shot } from "./modes/firefight/rules/world.ts";
export { isMustering } from "./modes/firefight/rules/world.ts";
export {
  mapView,
  pawnsView,
  reachView,
  shotsView,
  tileKindsView,
} from "./modes/firefight/views.ts";
export { DEFAULT_MODE_ID, loadMode, MODE_IDS, registerMode } from "./modes/registry.ts";
export { type MassBattlePlan, massBattle } from "./modes/territory/mass-battle.ts";
export { territoryMode } from "./modes/territory/mode.ts";
export { TURN_MS as TERRITORY_TURN_MS } from "./modes/territory/pace.ts";
export type { TerritoryTypes } from "./modes/territory/types.ts";
export { type ClientEvent, MatchClient } from "./online/match-client.ts";
export type {
  ClientMessage,
  Command,
  MatchStatus,
  SeatStatus,
  ServerMessage,
} from "./online/protocol.ts";
export {
  clientMessageSchema,
  commandSchemas,
  seatSchema,
  statusSchema,
} from "./online/protocol.ts";
export {
  announceServer,
  BEAT_MS,
  isLoopback,
  MAX_NAME_LENGTH,
} from "./online/server-info.ts";
export { checkRecordSize, isDeeperThan, writeReplay, writeSave } from "./records/envelope.ts";
export { type LoadedRecord, readRecord } from "./records/read.ts";
export type { Replay, Save } from "./records/record.ts";
export { recordReplay, type Verdict, verifyReplay } from "./records/replay.ts";
export { restoreMatch } from "./records/restore.ts";
export { recordSave } from "./records/save.ts";
export { cell, table } from "./schema/fields.ts";
export type { Seat } from "./seat.ts";
