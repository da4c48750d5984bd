import { type ReadonlySignal, signal } from "@preact/signals";
import type { Mode } from "@salient/ecs-core";
import {
  type EqualGoldTable,
  type GameResult,
  messageOf,
  type Series,
  seedsOf,
} from "@salient/runtime";
import { wrap } from "comlink";
import { cardOf } from "../../catalogue.ts";
import type { GameWorker } from "../../worker.ts";

export interface Findings {
  readonly isRunning: boolean;
  readonly records: readonly GameResult[];
  readonly fights?: EqualGoldTable;
  readonly fault?: string;
}

/** The equal-gold fights and a series of matches under one set of tables. */
export interface Trial {
  readonly title: string;
  readonly series: Series;
  readonly findings: ReadonlySignal<Findings>;
  /** Stops at once, and keeps what has been found. */
  cancel(): void;
}

/** Each trial has a worker of its own, which ends with it. */
export function startTrial(title: string, mode: Mode, series: Series): Trial {
  const worker = cardOf(mode.id).startWorker();
  const lab = wrap<GameWorker>(worker);
  const findings = signal<Findings>({ isRunning: true, records: [] });
  const update = (change: Partial<Findings>): void => {
    findings.value = { ...findings.peek(), ...change };
  };
  const stop = (fault?: string): void => {
    worker.terminate();
    update({ isRunning: false, fault });
  };
  async function run(): Promise<void> {
    if (mode.arena) update({ fights: await lab.fight(series.tables) });
    for (const seed of seedsOf(series)) {
      const record = await lab.play(series, seed);
      update({ records: [...findings.peek().records, record] });
    }
  }
  worker.addEventListener("error", () => stop("The lab's worker could not run."));
  run().then(
    () => stop(),
    (error: unknown) => stop(messageOf(error)),
  );
  return { title, series, findings, cancel: () => stop(findings.peek().fault) };
}
