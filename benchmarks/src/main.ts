import { writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { territoryMode } from "@salient/game";
import { Command } from "commander";
import { speedUpChart } from "./report/chart.ts";
import { formatResult } from "./report/text.ts";
import { playTurns, standingBattle } from "./scenes.ts";
import { SUITES } from "./suites/all.ts";

const program = new Command("npm run bench --")
  .description("Measures the simulation beside its baseline and its peers.")
  .argument("[filter]", "run only the benchmarks whose name holds this text", "")
  .option("--json", "print the figures as JSON")
  .option("--chart <file>", "also write an SVG chart of the speed-ups")
  .parse();
const [filter]: string[] = program.processedArgs;
const options = program.opts<{ json?: boolean; chart?: string }>();

const suites = SUITES.filter(({ name }) => name.toLowerCase().includes(filter.toLowerCase()));
if (suites.length === 0) {
  const names = SUITES.map(({ name }) => `  ${name}`).join("\n");
  program.error(`No benchmark has "${filter}" in its name. There are:\n${names}`, { exitCode: 2 });
}

// Code that has only ever seen one world can be specialised for it, and a game has several.
const bystanders = [12, 24, 48].map((side) =>
  territoryMode.createWorld(standingBattle({ side, units: side * side, layout: "intermixed" })),
);

const machine = `${cpus()[0].model.trim()}, ${cpus().length} cores, Node ${process.version}`;
if (!options.json) console.log(`${machine}\n`);
const results = suites.map(({ name, run }, index) => {
  console.error(`[${index + 1}/${suites.length}] running...`);
  for (const world of bystanders) playTurns(world, 10);
  const result = { name, figures: run() };
  if (!options.json) console.log(formatResult(result));
  return result;
});
if (options.json) console.log(JSON.stringify({ machine, results }, withoutSamples));
if (options.chart) writeFileSync(options.chart, speedUpChart(results));

function withoutSamples(key: string, value: unknown): unknown {
  return key === "samples" ? undefined : value;
}
