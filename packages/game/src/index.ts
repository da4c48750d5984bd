// The headless entry: rules, bots and files. Nothing here needs a DOM or Node.

// Modes: the five games, and your own.
export { loadMode, MODE_IDS, registerMode } from "./modes/registry.ts";
export { territoryMode } from "./modes/territory/mode.ts";
export type { TerritoryTypes } from "./modes/territory/types.ts";
export { cell as cellSchema, table as tableSchema } from "./schema/fields.ts";

// Mods and scenarios.
export type { SourceFile } from "./files/text/decode.ts";
export { applyMods, modeOfFile } from "./files/mod.ts";
export { readScenario, type Scenario } from "./files/scenario.ts";
export { runScenario, type ScenarioOutput } from "./files/run-scenario.ts";
export { checkFile } from "./files/check-file.ts";
export { FileError, type FileProblem } from "./files/file-error.ts";

// Saves and replays.
export type { Replay, Save } from "./records/record.ts";
export type { Seat } from "./seat.ts";
export { recordSave } from "./records/save.ts";
export { recordReplay, type Verdict, verifyReplay } from "./records/replay.ts";
export { writeReplay, writeSave } from "./records/envelope.ts";
export { type LoadedRecord, readRecord } from "./records/read.ts";
export { restoreMatch } from "./records/restore.ts";

// Series of bot matches, to measure balance.
export { type GameResult, planSeries, playGame, type Series, seedsOf } from "./lab/series.ts";
export { type SeriesSummary, summariseSeries } from "./lab/summary.ts";
