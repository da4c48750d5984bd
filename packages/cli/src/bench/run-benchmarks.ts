import { fork } from "node:child_process";
import { once } from "node:events";
import { combineRuns, type Run, type RunRequest, type SuiteResult } from "@salient/benchmarks";
import { startProgress } from "../progress.ts";
import type { Outcome } from "./bench-host.ts";

export interface Planned {
  readonly name: string;
  readonly runs: number;
}

/** The build puts the host beside the command. */
const HOST = new URL("bench-host.js", import.meta.url);
/** A million units in each of six contenders need more than Node allows by default. */
const HOST_FLAGS = ["--expose-gc", "--max-old-space-size=8192"];

/**
 * Every benchmark has its first run before any has its second, so that the margins take in how the
 * machine drifts over minutes.
 */
export async function runBenchmarks(
  planned: readonly Planned[],
  request: Omit<RunRequest, "suite">,
): Promise<{ results: SuiteResult[]; wasDisturbed: boolean }> {
  const entries = planned.map((suite) => ({ ...suite, done: [] as Run[], failure: "" }));
  const progress = startProgress(
    planned.reduce((sum, { runs }) => sum + runs, 0),
    "runs",
  );
  for (let pass = 0; entries.some(({ runs }) => pass < runs); pass++) {
    for (const entry of entries.filter(({ runs }) => pass < runs)) {
      const outcome = entry.failure ? entry : await runInHost({ ...request, suite: entry.name });
      if ("failure" in outcome) entry.failure = outcome.failure;
      else entry.done.push(outcome);
      progress.increment();
    }
  }
  progress.stop();
  return {
    results: entries.map(({ name, runs, done, failure }) =>
      failure
        ? { name, figures: [], failure }
        : { name, runs, figures: combineRuns(done.map(({ figures }) => figures)) },
    ),
    wasDisturbed: entries.some(({ done }) => done.some(({ wasDisturbed }) => wasDisturbed)),
  };
}

async function runInHost(request: RunRequest): Promise<Outcome> {
  const host = fork(HOST, { execArgv: HOST_FLAGS, stdio: ["ignore", 2, 2, "ipc"] });
  let outcome: Outcome | undefined;
  host.once("message", (message: Outcome) => {
    outcome = message;
  });
  host.send(request);
  const [status, signal] = await once(host, "close");
  return outcome ?? { failure: `Its process ended with ${signal ?? `status ${status}`}.` };
}
