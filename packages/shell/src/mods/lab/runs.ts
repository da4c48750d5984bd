// Each game's last runs. They outlive the screen, so that one can play a match and come back.
import { type Signal, signal } from "@preact/signals";
import type { Mode } from "@salient/ecs-core";
import type { Study } from "./study.ts";
import type { Trial } from "./trial.ts";

export type Experiment = "Matches" | "Sweep" | "Fair price";

export interface Runs {
  readonly shown: Signal<Experiment>;
  readonly trials: Signal<readonly Trial[]>;
  readonly sweep: Signal<Study | undefined>;
  readonly price: Signal<Study | undefined>;
}

const runsByMode = new Map<string, Runs>();

export function runsOf({ id }: Mode): Runs {
  const runs = runsByMode.get(id) ?? {
    shown: signal("Matches"),
    trials: signal([]),
    sweep: signal(),
    price: signal(),
  };
  runsByMode.set(id, runs);
  return runs;
}

/** Stops whatever is running, and keeps what has been found. */
export function stopRuns(mode: Mode): void {
  const { trials, sweep, price } = runsOf(mode);
  for (const run of [...trials.peek(), sweep.peek(), price.peek()]) run?.cancel();
}
