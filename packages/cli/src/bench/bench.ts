import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  cellsOf,
  compareResults,
  type Extras,
  formatResult,
  type Results,
  resultsSchema,
  SUITES,
  speedUpChart,
} from "@salient/benchmarks";
import { hashJson } from "@salient/ecs-core";
import { applyMods, territoryMode } from "@salient/game";
import { decodeText, printable } from "@salient/runtime";
import { checkWritable, readSource, readSources, writeText } from "../disk.ts";
import { renderFigures } from "../lab/report.ts";
import type { RulesOptions } from "../options.ts";
import { badInput, print } from "../output.ts";
import { type Planned, runBenchmarks } from "./run-benchmarks.ts";

export interface BenchOptions extends RulesOptions {
  readonly list?: boolean;
  readonly runs?: number;
  readonly json?: boolean;
  readonly report?: string;
  readonly chart?: string;
  readonly compare?: string;
  readonly release?: string;
  readonly extras?: string;
}

const DEFAULT_RUNS = 3;
const FAILED = 1;
const DISTURBED = "Other work took the processor during this run, so its figures are rough.";

export async function bench(filter: string, options: BenchOptions): Promise<void> {
  const planned = plan(filter, options.runs);
  if (options.list) return print(planned.map(({ name }) => name).join("\n"));
  const earlier = options.compare === undefined ? undefined : await readResults(options.compare);
  for (const path of [options.report, options.chart]) if (path) checkWritable(path);

  const found = await measure(planned, options);
  const comparison = earlier && compareResults(earlier, found);
  const heading = `${found.machine}; rules: ${found.rules}`;
  const remarks = [
    found.wasDisturbed ? DISTURBED : [],
    comparison
      ? [`Compared with ${options.compare}:`, ...comparison.changes, ...comparison.notes]
      : [],
  ].flat();
  const text = [
    printable(heading),
    "",
    ...found.results.map(formatResult),
    ...remarks.map(printable),
  ];
  print(options.json ? JSON.stringify({ ...found, comparison }) : text.join("\n").trimEnd());
  if (found.results.some(({ failure }) => failure)) process.exitCode = FAILED;

  if (options.chart) writeText(options.chart, speedUpChart(found.results));
  if (!options.report) return;
  const tables = found.results.map(({ name, figures, failure }, index) => ({
    id: `benchmark-${index}`,
    title: name,
    head: ["Figure", "Value", "95% margin", "Target"],
    rows: figures.map(cellsOf),
    notes: failure ? [failure] : [],
  }));
  const chart = speedUpChart(found.results);
  writeText(
    options.report,
    renderFigures("Salient benchmarks", [heading, ...remarks], chart, tables),
  );
  console.error(`Wrote ${options.report}.`);
}

function plan(filter: string, runs: number | undefined): Planned[] {
  const suites = SUITES.filter(({ name }) => name.toLowerCase().includes(filter.toLowerCase()));
  if (suites.length === 0) {
    throw badInput(`No benchmark has "${filter}" in its name. --list gives the names.`);
  }
  return suites.map(({ name, isLong }) => ({ name, runs: runs ?? (isLong ? 1 : DEFAULT_RUNS) }));
}

async function measure(planned: readonly Planned[], options: BenchOptions): Promise<Results> {
  const mods = await readSources(options.mod);
  const tables = applyMods(territoryMode, mods, options.ruleset);
  const isClassic = hashJson(tables) === hashJson(applyMods(territoryMode, []));
  const extras = options.extras && resolve(options.extras);
  const scratch = await mkdtemp(join(tmpdir(), "salient-bench-"));
  try {
    const found = await runBenchmarks(planned, {
      tables: isClassic ? undefined : tables,
      command: fileURLToPath(new URL("salient.js", import.meta.url)),
      extras,
      release: options.release && (await bundleRelease(options.release, extras, scratch)),
    });
    const named = [options.ruleset ?? [], mods.map(({ name }) => name)].flat();
    const machine = `${cpus().at(0)?.model.trim()}, ${cpus().length} cores, Node ${process.version}`;
    return { machine, rules: isClassic ? "classic" : named.join(" + "), ...found };
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

async function bundleRelease(
  clone: string,
  extras: string | undefined,
  outDir: string,
): Promise<string> {
  if (!extras) throw badInput("--release needs a clone's tools: use `npm run bench -- --release`.");
  if (!existsSync(join(clone, "packages/game/node_modules"))) {
    throw badInput(`${clone} must be a clone of Salient, in which \`npm run setup\` has been run.`);
  }
  const tools: Extras = await import(pathToFileURL(extras).href);
  return tools.bundleRelease(clone, outDir);
}

async function readResults(path: string): Promise<Results> {
  const text = decodeText(await readSource(path));
  try {
    return resultsSchema.parse(JSON.parse(text));
  } catch {
    throw badInput(`${path} is not what \`salient bench --json\` prints.`);
  }
}
