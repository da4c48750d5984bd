// What `salient bench` is made of. The peers and the release are left to `extras.ts`.
export type { Extras } from "./bench.ts";
export { combineRuns, type Figure, type Results, type SuiteResult } from "./figure.ts";
export { speedUpChart } from "./report/chart.ts";
export { compareResults, resultsSchema } from "./report/compare.ts";
export { cellsOf, formatResult } from "./report/text.ts";
export { type Run, type RunRequest, runSuite } from "./run-suite.ts";
export { SUITES } from "./suites/all.ts";
