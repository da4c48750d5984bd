import type { EventOf, ModeTypes } from "@salient/ecs-core";
import { messageOf } from "@salient/runtime";
import type { Presenter } from "./session.ts";

interface QueueOwner<Types extends ModeTypes> {
  /** The world to draw now. */
  position(): Types["world"];
  /** An animation has run to its end. */
  onIdle(): void;
  /** Hears that a presenter has failed. The match goes on. */
  report(message: string, cause: unknown): void;
}

/** Keeps a session's presenters in step with it, one animation at a time. */
export class PresenterQueue<Types extends ModeTypes> {
  readonly #owner: QueueOwner<Types>;
  readonly #presenters = new Set<Presenter<Types>>();
  /** Those that are still playing the latest turn. */
  #playing = new Set<Presenter<Types>>();
  #isStale = false;

  constructor(owner: QueueOwner<Types>) {
    this.#owner = owner;
  }

  get isPlaying(): boolean {
    return this.#playing.size > 0;
  }

  add(presenter: Presenter<Types>): () => void {
    this.#presenters.add(presenter);
    this.#show(presenter);
    return () => {
      this.#presenters.delete(presenter);
      // The animation of a board that has gone would never end.
      this.#finish(this.#playing, presenter);
    };
  }

  /** Draws the position, as soon as no animation is running. */
  refresh(): void {
    if (this.isPlaying) this.#isStale = true;
    else this.cut();
  }

  /** Draws the position, or another world, now, and stops waiting for the animation. */
  cut(world?: Types["world"]): void {
    this.#playing = new Set();
    this.#isStale = false;
    for (const presenter of this.#presenters) this.#show(presenter, world);
  }

  /** Animates a turn. Call it only while nothing is playing. */
  play(world: Types["world"], events: readonly EventOf<Types>[], speed: number): void {
    const playing = new Set(this.#presenters);
    this.#playing = playing;
    for (const presenter of [...playing]) {
      new Promise((resolve) => resolve(presenter.play(world, events, speed)))
        .catch((error: unknown) => {
          this.#isStale = true;
          this.#fail(error);
        })
        .then(() => this.#finish(playing, presenter));
    }
  }

  clear(): void {
    this.#presenters.clear();
    this.#playing = new Set();
  }

  #finish(playing: Set<Presenter<Types>>, presenter: Presenter<Types>): void {
    if (playing !== this.#playing || !playing.delete(presenter) || playing.size > 0) return;
    if (this.#isStale) this.cut();
    this.#owner.onIdle();
  }

  #show(presenter: Presenter<Types>, world?: Types["world"]): void {
    try {
      presenter.show(world ?? this.#owner.position());
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    this.#owner.report(`The board could not be drawn. ${messageOf(error)}`, error);
  }
}
