import { type Command, Option } from "commander";
import type { BenchOptions } from "../bench/bench.ts";
import { reportOption } from "../lab/options.ts";
import { examples, modOption, rulesetOption, wholeNumber } from "../options.ts";

const MAX_RUNS = 100;

export function addBench(program: Command): void {
  program
    .command("bench")
    .description("measure the simulation's speed, beside its baselines; status 1 if one cannot run")
    .argument("[filter]", "run only the benchmarks whose name holds this text", "")
    .option("--list", "print their names, and run none")
    .addOption(rulesetOption())
    .addOption(modOption())
    .option("--runs <n>", "runs of each (default: 3, or 1 of a long one)", wholeNumber(1, MAX_RUNS))
    .option("--json", "print one line of JSON")
    .addOption(reportOption())
    .option("--chart <file>", "also write an SVG chart of the speed-ups")
    .option("--compare <file>", "say what differs from this earlier --json by more than the noise")
    .option("--release <folder>", "with npm run bench: also run the engine of this other clone")
    .addOption(new Option("--extras <file>", "the peers, which npm run bench builds").hideHelp())
    .addHelpText(
      "after",
      examples(
        'salient bench "marching battle" --json > before.json',
        'salient bench "marching battle" --mod mods/balanced.json --compare before.json',
        "salient bench --report speed.html",
      ),
    )
    .action(async (filter: string, options: BenchOptions) => {
      const { bench } = await import("../bench/bench.ts");
      await bench(filter, options);
    });
}
