import type { EventOf, ModeTypes } from "@salient/ecs-core";
import type { Animator } from "@salient/renderer";
import type { Presenter } from "../index.ts";
import type { Scene } from "./scene.ts";

type Drawing<Types extends ModeTypes> = Pick<Scene<Types>, "show" | "animate">;

/** Plays a turn's events one by one, and always ends on the true position. */
export class Playback<Types extends ModeTypes> implements Presenter<Types> {
  speed = 1;
  readonly #scene: Drawing<Types>;
  readonly #animator: Pick<Animator, "skip">;
  /** Counts the calls of `show` and `play`, so that a turn can tell that it was overtaken. */
  #latest = 0;
  #running = 0;

  constructor(scene: Drawing<Types>, animator: Pick<Animator, "skip">) {
    this.#scene = scene;
    this.#animator = animator;
  }

  show(world: Types["world"]): void {
    const call = ++this.#latest;
    // What is left of an animation runs out at once, and may move pieces as it does.
    if (this.#running > 0) void this.#animator.skip().then(() => this.#settle(call, world));
    this.#scene.show(world);
  }

  async play(
    world: Types["world"],
    events: readonly EventOf<Types>[],
    speed: number,
  ): Promise<void> {
    const call = ++this.#latest;
    this.speed = speed;
    this.#running++;
    try {
      for (const event of events) {
        if (call === this.#latest) await this.#scene.animate(event, world);
      }
    } finally {
      this.#running--;
    }
    this.#settle(call, world);
  }

  /** The scene is about to be destroyed, and must not be drawn again. */
  stop(): void {
    this.#latest++;
  }

  #settle(call: number, world: Types["world"]): void {
    if (call === this.#latest) this.#scene.show(world);
  }
}
