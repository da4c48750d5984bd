import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { BattleOrder } from "@salient/ecs-core";
import type { Advice, Lesson, Pupil } from "./lesson.ts";

/** What the coach watches of the screen. */
interface Watched {
  readonly isCoached: ReadonlySignal<boolean>;
  readonly device: ReadonlySignal<Pupil["device"]>;
}

/** Walks a player through a lesson. A step that has been passed never comes back. */
export class Coach {
  readonly lesson: Lesson;
  readonly advice: ReadonlySignal<(Advice & { readonly step: number }) | null>;
  readonly #given = signal<Pupil["given"]>(new Set());
  readonly #firstStep = signal(0);
  #step = 0;

  constructor(lesson: Lesson, commander: Pupil["commander"], hud: Watched) {
    this.lesson = lesson;
    this.advice = computed(() => {
      const { world } = commander;
      if (!hud.isCoached.value || !commander.isPlaying) return null;
      // Whoever has resigned stays on the map until the turn is played.
      if (commander.session.mayResign === false && commander.session.kind === "online") return null;
      const pupil = { world, commander, device: hud.device.value, given: this.#given.value };
      this.#step = Math.max(this.#step, this.#firstStep.value);
      for (; this.#step < lesson.steps.length; this.#step++) {
        const advice = lesson.steps[this.#step](pupil);
        if (!advice) continue;
        // With some other tool in hand, a press on the tile would not do what the advice says.
        const misleads = commander.tool.value && advice.tile !== undefined;
        return misleads ? null : { ...advice, step: this.#step };
      }
      const reminder = lesson.reminder?.(pupil);
      return reminder ? { ...reminder, step: this.#step } : null;
    });
  }

  note({ order }: BattleOrder): void {
    this.#given.value = new Set(this.#given.value).add(order);
  }

  skip(): void {
    this.#firstStep.value = this.#step + 1;
  }
}
