// What the shell, the server and the command share. `@salient/game` exports the public part.

export { messageOf } from "./message-of.ts";
export {
  defaultModeId,
  type GameRules,
  isBuiltIn,
  knownGames,
  knownModeIds,
  loadMode,
  registerBuiltInGames,
  registerGame,
  registerMode,
} from "./registry.ts";
export { MAX_SEAT_LENGTH, type Seat } from "./seat.ts";
export { counted, formatNumber, spacedOut } from "./wording.ts";

export { checkFile } from "./files/check-file.ts";
export { attempt, FileError, type FileProblem, printable } from "./files/file-error.ts";
export { kindOf } from "./files/file-kind.ts";
export { statedMode } from "./files/file-mode.ts";
export { DEFAULT_SEED, joinObjects, modLabels, modShape, scenarioShape } from "./files/formats.ts";
export { mergePatch, patchAt, patchBetween } from "./files/merge-patch.ts";
export {
  applyMods,
  applyUsableMods,
  buildRules,
  type Effort,
  isSlowToBuild,
  modeOfFile,
  openMod,
  picturesOf,
  readMod,
  stackMods,
  type UsableMods,
} from "./files/mod.ts";
export { baseTables, findRuleset, requireRuleset, rulesetIds, rulesOf } from "./files/rulesets.ts";
export { runScenario, type ScenarioOutput, scenarioOutput } from "./files/run-scenario.ts";
export { picturesNamedIn } from "./files/pictures.ts";
export { readScenario, readScenarioValue, type Scenario, scenarioFrom } from "./files/scenario.ts";
export {
  announceServedMods,
  SERVED_MODS_META,
  SERVED_MODS_PATH,
  type ServedMod,
} from "./files/served-mods.ts";
export {
  announceServedScenario,
  SERVED_SCENARIO,
  type ServedScenario,
} from "./files/served-scenario.ts";
export { type PasteTarget, readPaste } from "./files/sheet/paste.ts";
export { isSheet } from "./files/sheet/read-sheet.ts";
export { rowTablesOf } from "./files/sheet/row-tables.ts";
export { writeSheet } from "./files/sheet/write-sheet.ts";
export { describeShape } from "./files/shape/describe.ts";
export {
  branchesOf,
  choicesOf,
  isRowId,
  memberOf,
  memberShape,
  type Shape,
  shapeOf,
  valueAt,
} from "./files/shape/shape.ts";
export { validate } from "./files/shape/validate.ts";
export { foldId, foldKey } from "./files/spelling.ts";
export { checkFileSize, decodeText, type SourceFile } from "./files/text/decode.ts";
export { readPlainJson } from "./files/text/plain-json.ts";
export { type Document, readDocument } from "./files/text/document.ts";

export { DEFAULT_GOLD, type EqualGoldTable, fightEqualGold } from "./lab/equal-gold.ts";
export {
  type GameResult,
  MAX_GAMES,
  planSeries,
  seedsOf,
  type Series,
  type SeriesPlan,
} from "./lab/series.ts";
export { type Answer, NO_BOT, playGame, SeriesGame } from "./lab/series-game.ts";
export { describePrice, findPrice, type Price } from "./lab/price.ts";
export {
  describeSweep,
  type PlaySeries,
  pointsTable,
  type Setting,
  type Sweep,
  type SweepPoint,
  stepsBetween,
  sweep,
} from "./lab/sweep.ts";
export type { Fault, FaultCount } from "./lab/faults.ts";
export {
  describeTournament,
  planTournament,
  summariseTournament,
  tournamentTables,
} from "./lab/tournament.ts";
export { type SeriesSummary, summariseSeries } from "./lab/summary.ts";
export {
  botNames,
  describeFault,
  describeSeries,
  equalGoldTable,
  summaryTables,
  type TextTable,
} from "./lab/tables.ts";

export { Connection, type ConnectionListener } from "./online/connection.ts";
export type { GameRoute, MatchReader } from "./online/game-routes.ts";
export { type ClientEvent, MatchClient, type Replica } from "./online/match-client.ts";
export type { SeatRequest } from "./online/outbox.ts";
export {
  awaitedTurnSchema,
  outcomeSchema,
  type ChatLine,
  chatLineSchema,
  type ClientMessage,
  lineSchema,
  clientMessageSchema,
  type Command,
  commandSchemas,
  type MatchStatus,
  seatSchema,
  type SeatStatus,
  type ServerMessage,
  statusSchema,
} from "./online/protocol.ts";
export {
  announceServer,
  BEAT_MS,
  isLoopback,
  MAX_CHAT_LENGTH,
  MAX_NAME_LENGTH,
  SERVER_META,
} from "./online/server-info.ts";

export { checkRecordSize } from "./records/envelope.ts";
export { type LoadedRecord, readRecord } from "./records/read.ts";
export type { Replay, Save } from "./records/record.ts";
export { recordReplay, type Verdict, verifyReplay } from "./records/replay.ts";
export { restoreMatch } from "./records/restore.ts";
export { SERVED_REPLAY } from "./records/served-replay.ts";
export { recordSave } from "./records/save.ts";
export { writeLiveRecord, writeReplay, writeSave } from "./records/write.ts";

export { cell, table } from "./schema/fields.ts";
export { isEmbeddedPicture, PICTURE_LIMITS } from "./schema/picture.ts";
