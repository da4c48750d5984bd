// The headless entry: rules, bots and files. Nothing here needs a DOM or Node.

export { checkFile } from "./files/check-file.ts";
export { FileError, type FileProblem, printable } from "./files/file-error.ts";
export { applyMods, modeOfFile } from "./files/mod.ts";
export { runScenario, type ScenarioOutput } from "./files/run-scenario.ts";
export { readScenario, type Scenario } from "./files/scenario.ts";
export { checkFileSize, decodeText, type SourceFile } from "./files/text/decode.ts";
export type { FirefightTypes, FirefightWorld, Shot } from "./modes/firefight/rules/world.ts";
export {
  mapView,
  pawnsView,
  reachView,
  shotsView,
  tileKindsView,
} from "./modes/firefight/views.ts";
export { loadMode, MODE_IDS } from "./modes/registry.ts";
export type { Seat } from "./seat.ts";
