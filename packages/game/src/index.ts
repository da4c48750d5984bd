// The headless entry: rules, bots and files. Nothing here needs a DOM or Node.
import { registerBuiltInGames } from "@salient/runtime";
import { BUILT_IN_RULES } from "./built-in.ts";

registerBuiltInGames(BUILT_IN_RULES);

// Modes: the five games, and your own.
export { MODE_IDS } from "./built-in.ts";
export { type GameRules, loadMode, registerGame, registerMode } from "@salient/runtime";
export {
  type TerritoryVariant,
  territoryVariant,
  type VariantWorld,
} from "./modes/territory/variant.ts";
export { territoryMode } from "./modes/territory/mode.ts";
export { massBattle, type MassBattlePlan } from "./modes/territory/mass-battle.ts";
export { TURN_MS as TERRITORY_TURN_MS } from "./modes/territory/pace.ts";
export type { TerritoryTypes } from "./modes/territory/types.ts";
export { cell as cellSchema, table as tableSchema } from "@salient/runtime";

// Mods and scenarios.
export type { SourceFile } from "@salient/runtime";
export { applyMods, modeOfFile } from "@salient/runtime";
export { readScenario, type Scenario } from "@salient/runtime";
export { runScenario, type ScenarioOutput } from "@salient/runtime";
export { checkFile } from "@salient/runtime";
export { FileError, type FileProblem } from "@salient/runtime";

// Saves and replays.
export type { Replay, Save } from "@salient/runtime";
export type { Seat } from "@salient/runtime";
export { recordSave } from "@salient/runtime";
export { recordReplay, type Verdict, verifyReplay } from "@salient/runtime";
export { writeReplay, writeSave } from "@salient/runtime";
export { type LoadedRecord, readRecord } from "@salient/runtime";
export { restoreMatch } from "@salient/runtime";

// Series of bot matches, to measure balance.
export { type GameResult, planSeries, playGame, type Series, seedsOf } from "@salient/runtime";
export { type SeriesSummary, summariseSeries } from "@salient/runtime";
