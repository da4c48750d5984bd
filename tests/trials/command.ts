import { availableParallelism } from "node:os";
import { Presets, SingleBar } from "cli-progress";
import { Command, InvalidArgumentError, Option } from "commander";
import { PATIENCE_SECONDS, planTrials, runTrials } from "./run-trials.ts";

/** The command line of `npm run NAME`. `countFlag` and `kindFlag` are its words for the options. */
export async function runCommand({ name, module, countFlag, count, kindFlag, kinds }) {
  const options = new Command(`npm run ${name} --`)
    .option(`--${countFlag} <n>`, "how many", wholeNumber, count)
    .option("--seed <n>", "the first one's seed; the others follow it", wholeNumber, 1)
    .addOption(new Option(`--${kindFlag} <name>`, "this one alone").choices(kinds))
    .option("--threads <n>", "worker threads", wholeNumber, availableParallelism())
    .option("--seconds <n>", "when to call one a hang", wholeNumber, PATIENCE_SECONDS)
    .parse()
    .opts();
  const chosen = options[kindFlag] ? [options[kindFlag]] : kinds;
  const trials = planTrials(chosen, options[countFlag], options.seed);
  const format = `{bar} {value}/{total} ${countFlag}, {eta_formatted} left`;
  const bar = new SingleBar(
    { format, noTTYOutput: true, notTTYSchedule: 30_000 },
    Presets.shades_classic,
  );

  function onDone(failure) {
    bar.increment();
    if (!failure) return;
    const { kind, seed, cause } = failure;
    const again = `npm run ${name} -- --${kindFlag} ${kind} --seed ${seed} --${countFlag} 1`;
    console.error(`\nFAILED: ${again}\n${cause}`);
  }

  bar.start(trials.length, 0);
  const threads = Math.min(options.threads, trials.length);
  const { tallies, failures } = await runTrials(module, trials, { ...options, threads, onDone });
  bar.stop();
  console.table(tallies);
  console.log(
    `${failures.length} of ${trials.length} failed, in ${Math.round(process.uptime())} s.`,
  );
  process.exitCode = failures.length > 0 ? 1 : 0;
}

function wholeNumber(text) {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number of 1 or more.");
}
