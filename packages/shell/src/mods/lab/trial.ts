import { type ReadonlySignal, signal } from "@preact/signals";
import type { Mode } from "@salient/ecs-core";
import {
  type EqualGoldTable,
  type GameResult,
  messageOf,
  type Series,
  seedsOf,
} from "@salient/runtime";
import { proxy } from "comlink";
import { cardOf } from "../../catalogue.ts";
import { startJobs } from "../../session/start-jobs.ts";

export interface Findings {
  readonly isRunning: boolean;
  readonly records: readonly GameResult[];
  /** How many pairs of units have fought, of how many. */
  readonly fought?: readonly [done: number, pairs: number];
  readonly fights?: EqualGoldTable;
  readonly fault?: string;
}

/** The equal-gold fights and a series of matches under one set of tables. */
export interface Trial {
  readonly title: string;
  readonly series: Series<string>;
  readonly findings: ReadonlySignal<Findings>;
  /** Stops at once, and keeps what has been found. */
  cancel(): void;
}

/** Each trial has a worker of its own, which ends with it. */
export function startTrial(title: string, mode: Mode, series: Series<string>): Trial {
  const worker = startJobs(cardOf(mode.id), () => stop("The lab's worker could not run."));
  const findings = signal<Findings>({ isRunning: true, records: [] });
  const update = (change: Partial<Findings>): void => {
    findings.value = { ...findings.peek(), ...change };
  };
  const stop = (fault?: string): void => {
    worker.stop();
    update({ isRunning: false, fault });
  };
  async function run(): Promise<void> {
    const onProgress = proxy((done: number, pairs: number) => update({ fought: [done, pairs] }));
    if (mode.arena) update({ fights: await worker.jobs.fight(series.tables, onProgress) });
    for (const seed of seedsOf(series)) {
      const record = await worker.jobs.play(series, seed);
      update({ records: [...findings.peek().records, record] });
    }
  }
  run().then(
    () => stop(),
    (error: unknown) => stop(messageOf(error)),
  );
  return { title, series, findings, cancel: () => stop(findings.peek().fault) };
}
