import { signal } from "@preact/signals";
import type { BattleEvent, Battlefield, Tile } from "@salient/ecs-core";
import { type Alert, isWarning, updateAlerts } from "./alerts.ts";

/** One viewer's alerts. */
export class AlertLog {
  readonly shown = signal<readonly Alert[]>([]);
  readonly #viewer: number | null;
  /** Those of the latest turn, with the results that the board has yet to show. */
  #heard: readonly Alert[] = [];
  #fresh: readonly Alert[] = [];
  #visited = 0;

  constructor(viewer: number | null) {
    this.#viewer = viewer;
  }

  /** Shows a turn's warnings, and keeps its results back until `settle`. */
  hear(world: Battlefield, events: readonly BattleEvent[]): void {
    const { alerts, fresh } = updateAlerts(this.#heard, world, events, this.#viewer);
    this.#heard = alerts;
    this.#fresh = fresh;
    this.shown.value = alerts.filter((alert) => isWarning(alert) || !fresh.includes(alert));
    if (fresh.length > 0) this.#visited = 0;
  }

  /** Shows a ping at once, in place of the last from the same sender. */
  ping(alert: Alert): void {
    const withIt = (alerts: readonly Alert[]): Alert[] => [
      alert,
      ...alerts.filter(({ text }) => text !== alert.text),
    ];
    this.#heard = withIt(this.#heard);
    this.shown.value = withIt(this.shown.value);
    this.#visited = 0;
  }

  settle(): void {
    this.shown.value = this.#heard;
  }

  forget(): void {
    this.shown.value = this.#heard = [];
  }

  /** Whether the latest turn began a story of this kind. */
  hasFresh(kind: Alert["kind"]): boolean {
    return this.#fresh.some((alert) => alert.kind === kind);
  }

  /** The place of the most urgent alert, and then that of each of the others in turn. */
  nextPlace(): Tile | undefined {
    const places = this.shown.value.flatMap(({ at }) => at ?? []);
    return places[this.#visited++ % places.length];
  }
}
