import { Container, Sprite, type Texture } from "pixi.js";
import { ease } from "./animator.ts";
import { KIT_SIZE } from "./kit.ts";
import { Label } from "./label.ts";
import { between, distance, type Point } from "./layout.ts";
import type { Stage } from "./stage.ts";

export interface EffectOptions {
  readonly colour?: number;
  /** Multiplies the effect's usual size. */
  readonly scale?: number;
  /** Milliseconds, as is `delay`. */
  readonly duration?: number;
  readonly delay?: number;
}

export interface ProjectileOptions extends EffectOptions {
  /** The height of the flight, as a share of its length. */
  readonly arc?: number;
  /** A picture that points right. The default is a glowing shell. */
  readonly texture?: Texture;
}

type Done = Promise<unknown>;
type Pose = (sprite: Sprite, t: number) => void;

/** A layer of passing effects, sized for a cell. Each method's promise settles when it is over. */
export class Effects extends Container {
  readonly #stage: Stage;
  readonly #cellSize: number;
  readonly #spare: Sprite[] = [];

  constructor(stage: Stage, cellSize: number) {
    super();
    this.#stage = stage;
    this.#cellSize = cellSize;
  }

  /** A bullet's streak. */
  tracer(from: Point, to: Point, options: EffectOptions = {}): Done {
    const length = distance(from, to);
    const tail = Math.min(0.6, (this.#cellSize * 1.3) / length);
    return this.particle("streak", { colour: 0xfff0b0, duration: 220, ...options }, (sprite, t) => {
      const head = Math.min(1, t * (1 + tail));
      const end = Math.max(0, t * (1 + tail) - tail);
      sprite.position.copyFrom(between(from, to, (head + end) / 2));
      sprite.rotation = Math.atan2(to.y - from.y, to.x - from.x);
      sprite.scale.set(((head - end) * length) / KIT_SIZE, this.#size(0.07, options));
    });
  }

  /** A line that appears whole, and fades. */
  beam(from: Point, to: Point, options: EffectOptions = {}): Done {
    return this.particle("streak", { duration: 260, ...options }, (sprite, t) => {
      sprite.position.copyFrom(between(from, to, 0.5));
      sprite.rotation = Math.atan2(to.y - from.y, to.x - from.x);
      sprite.scale.set(distance(from, to) / KIT_SIZE, this.#size(0.07 * (1 - t / 2), options));
      sprite.alpha = 1 - t * t;
    });
  }

  /** Something thrown, which turns to follow its flight. */
  projectile(from: Point, to: Point, options: ProjectileOptions = {}): Done {
    const { arc = 0, texture, scale = 1 } = options;
    const height = 4 * arc * distance(from, to);
    const settings = { colour: texture ? 0xffffff : 0xffd98a, duration: 380, ...options };
    return this.particle(texture ?? "streak", settings, (sprite, t) => {
      const { x, y } = between(from, to, t);
      sprite.position.set(x, y - height * t * (1 - t));
      sprite.rotation = Math.atan2(to.y - from.y - height * (1 - 2 * t), to.x - from.x);
      if (texture) sprite.scale.set(scale);
      else sprite.scale.set(this.#size(0.45, options), this.#size(0.14, options));
    });
  }

  /** A brief star: a hit, or a muzzle's flash. */
  impact(at: Point, options: EffectOptions = {}): Done {
    const turn = Math.random();
    return this.particle("flash", { colour: 0xffe9a8, duration: 200, ...options }, (sprite, t) => {
      sprite.position.copyFrom(at);
      sprite.rotation = turn;
      sprite.scale.set(this.#size(0.25 + 0.35 * ease.out(t), options));
      sprite.alpha = 1 - t * t;
    });
  }

  /** A widening ring: a ping, or a shock wave. */
  ring(at: Point, options: EffectOptions = {}): Done {
    return this.particle("ring", { duration: 450, ...options }, (sprite, t) => {
      sprite.position.copyFrom(at);
      sprite.scale.set(this.#size(0.3 + 1.1 * ease.out(t), options));
      sprite.alpha = 1 - t * t;
    });
  }

  smoke(at: Point, options: EffectOptions = {}): Done {
    return this.#billow(at, 3, 0.55, { colour: 0x8b8781, duration: 800, ...options });
  }

  explosion(at: Point, options: EffectOptions = {}): Done {
    const { scale = 1, duration = 650, delay, colour = 0xff8a2a } = options;
    const part = (size: number, time: number, tint: number): EffectOptions => ({
      scale: scale * size,
      duration: duration * time,
      colour: tint,
      delay,
    });
    return Promise.all([
      this.#billow(at, 4, 0.45, part(1.25, 1, 0x4a4441)),
      this.#billow(at, 4, 0.15, part(1, 0.62, colour)),
      this.#billow(at, 2, 0.1, part(0.65, 0.45, 0xffe27a)),
      this.impact(at, part(2, 0.25, 0xfffbe6)),
    ]);
  }

  /** A number or a word that rises and fades. Under reduced motion it only fades. */
  floatText(at: Point, text: string, options: EffectOptions = {}): Done {
    const { colour, scale = 1, duration = 900, delay } = options;
    const { animator } = this.#stage;
    const label = new Label(this.#stage, text, { size: this.#cellSize * 0.42 * scale, colour });
    const rise = animator.reducedMotion ? 0 : this.#cellSize * 0.55;
    this.addChild(label).visible = false;
    const pose = (t: number): void => {
      label.visible = true;
      label.position.set(at.x, at.y - rise * ease.out(t));
      label.alpha = Math.min(1, 3 * (1 - t));
      if (t === 1) label.destroy({ children: true });
    };
    return animator.tween(duration, pose, { delay, still: true });
  }

  /** The stuff of all effects: one sprite, posed on each frame of its life and then reused. */
  particle(picture: Texture | string, options: EffectOptions, pose: Pose): Done {
    const { colour = 0xffffff, duration = 400, delay } = options;
    let sprite: Sprite | undefined;
    const update = (t: number): void => {
      if (t < 1) {
        sprite ??= this.#take(picture, colour);
        pose(sprite, t);
      } else if (sprite) {
        this.#spare.push(sprite);
        sprite.visible = false;
      }
    };
    return this.#stage.animator.tween(duration, update, { delay });
  }

  #take(picture: Texture | string, tint: number): Sprite {
    const texture = typeof picture === "string" ? this.#stage.kit.texture(picture) : picture;
    const sprite = this.addChild(this.#spare.pop() ?? new Sprite({ anchor: 0.5 }));
    return Object.assign(sprite, { texture, tint, alpha: 1, rotation: 0, scale: 1, visible: true });
  }

  /** The scale at which a picture of the kit is `cells` across. */
  #size(cells: number, { scale = 1 }: EffectOptions): number {
    return (cells * scale * this.#cellSize) / KIT_SIZE;
  }

  #billow(at: Point, puffs: number, rise: number, options: EffectOptions): Done {
    const reach = this.#cellSize * (options.scale ?? 1);
    const puff = (_: unknown, index: number): Done => {
      const angle = ((index + Math.random()) / puffs) * 2 * Math.PI;
      return this.particle("puff", options, (sprite, t) => {
        const spread = 0.24 * reach * ease.out(t);
        sprite.x = at.x + Math.cos(angle) * spread;
        sprite.y = at.y + Math.sin(angle) * spread * 0.7 - rise * reach * t;
        sprite.scale.set(this.#size(0.2 + 0.4 * ease.out(t), options));
        sprite.alpha = Math.min(0.95, 2 * (1 - t));
      });
    };
    return Promise.all(Array.from({ length: puffs }, puff));
  }
}
