import { between, type Effects, ease, type Point } from "@salient/renderer";
import { sideStyle } from "@salient/shell";
import type { Weapon } from "./art/units.ts";
import { INK } from "./colour.ts";
import type { PieceArt } from "./piece-art.ts";
import { type BuildingPiece, centreOf, type StackPiece } from "./scene.ts";
import { CELL } from "./terrain/landscape.ts";

/** A stretch of the turn's animation, in milliseconds from now. */
export interface Span {
  readonly delay: number;
  readonly duration: number;
}

interface Flight {
  readonly from: Point;
  readonly to: Point;
  readonly span: Span;
  readonly scale: number;
}

type Volley = (effects: Effects, flight: Flight, art: PieceArt) => void;

const DUST = 0xd9c9a0;
/** The plane's speed, in world units a millisecond. */
const PLANE_SPEED = 0.6;

function near({ x, y }: Point, spread: number): Point {
  return { x: x + (Math.random() - 0.5) * spread, y: y + (Math.random() - 0.5) * spread };
}

function bullets(rounds: number, colour: number): Volley {
  return (effects, { from, to, span, scale }) => {
    const duration = span.duration * 0.5;
    for (let round = 0; round < rounds; round++) {
      const delay =
        span.delay + ((round + Math.random() * 0.6) / rounds) * (span.duration - duration);
      const hit = near(to, 26);
      effects.impact(from, { delay, scale: 0.5 * scale, duration: 90 });
      effects.tracer(from, hit, { delay, duration, colour, scale: 1.7 * scale });
      effects.tracer(from, hit, { delay, duration, colour: 0xffffff, scale: 0.8 * scale });
      effects.impact(hit, { delay: delay + duration * 0.65, scale: 0.6 * scale, duration: 140 });
    }
  };
}

function shell(arc: number, blast: number, trail: number): Volley {
  return (effects, { from, to, span, scale }, art) => {
    const hit = near(to, 20);
    effects.impact(from, { delay: span.delay, scale: 1.2 * scale });
    effects.smoke(from, { delay: span.delay, scale: 0.55, colour: 0xe4e0d8 });
    effects.projectile(from, hit, {
      ...span,
      arc,
      scale: 1.25 * blast * scale,
      texture: art.shell,
    });
    for (let puff = 1; puff <= trail; puff++) {
      const t = puff / (trail + 1);
      effects.smoke(between(from, hit, t), {
        delay: span.delay + t * span.duration,
        scale: 0.35,
        colour: 0xf2efe8,
      });
    }
    effects.explosion(hit, {
      delay: span.delay + span.duration,
      scale: blast * scale,
      duration: 520,
    });
  };
}

const VOLLEYS: Readonly<Record<Weapon, Volley>> = {
  rifle: bullets(2, 0xff9d1c),
  burst: bullets(4, 0xff6a24),
  marksman(effects, { from, to, span, scale }) {
    const delay = span.delay + span.duration * (0.3 + 0.4 * Math.random());
    effects.impact(from, { delay, scale: 0.7 * scale, duration: 110 });
    effects.beam(from, to, { delay, scale: 1.1 * scale, colour: 0xffffff });
    effects.impact(to, { delay, scale: 0.9 * scale, colour: 0xffffff });
  },
  shell: shell(0.38, 0.9, 0),
  cannon: shell(0.03, 0.75, 0),
  rocket: shell(0, 1, 4),
};

/** What the things that happen in a turn look like. Places are in tiles. */
export class BattleEffects {
  /** Above 1 when the camera is so far that effects must grow to be seen. */
  weight = 1;
  readonly #effects: Effects;
  readonly #sky: Effects;
  readonly #art: PieceArt;

  /** `sky` lies above `effects`. */
  constructor(effects: Effects, sky: Effects, art: PieceArt) {
    this.#sky = sky;
    this.#effects = effects;
    this.#art = art;
  }

  fire(kind: number, from: Point, to: Point, span: Span, size: number): void {
    const { x, y } = centreOf(from);
    const muzzle = { x: x + Math.sign(to.x - from.x) * 26, y: y - 6 };
    const flight = { from: muzzle, to: centreOf(to), span, scale: size * Math.sqrt(this.weight) };
    VOLLEYS[this.#art.weapon(kind)](this.#effects, flight, this.#art);
  }

  caption(at: Point, text: string, colour: number, delay: number): void {
    const { x, y } = centreOf(at);
    this.#sky.floatText({ x, y: y - 26 }, text, { colour, delay, scale: 0.85 * this.weight });
  }

  /** A figure is thrown back and fades. */
  die(stack: StackPiece, facing: number, delay: number): void {
    const at = centreOf(stack);
    const figure = this.#art.unit(stack.kinds[0], stack.owner);
    this.#effects.smoke(at, { delay, scale: 0.9, colour: 0x5d5751 });
    this.#effects.particle(figure, { delay, duration: 650, colour: 0xffb0a0 }, (sprite, t) => {
      sprite.position.set(at.x - facing * 24 * ease.out(t), at.y - 60 * t * (1 - t) + 10 * t);
      sprite.scale.set(0.85 * facing, 0.85);
      sprite.rotation = -facing * 1.5 * ease.out(t);
      sprite.alpha = 1 - t * t;
    });
  }

  arrive(at: Point, side: number, delay: number): void {
    this.#effects.ring(centreOf(at), { delay, colour: sideStyle(side).light, scale: this.weight });
  }

  rise(building: BuildingPiece, duration: number): void {
    const { x, y } = centreOf(building);
    const size = this.#art.buildingScale(building.kind);
    this.#effects.particle(
      building.turnsLeft > 0
        ? this.#art.scaffold
        : this.#art.building(building.kind, building.owner),
      { duration },
      (sprite, t) => {
        const height = size * ease.pop(t);
        sprite.scale.set(size, height);
        sprite.position.set(x, y + 24 - 33 * height);
      },
    );
    this.raiseDust(building);
  }

  raiseDust(at: Point): void {
    const { x, y } = centreOf(at);
    for (const side of [-1, 1])
      this.#effects.smoke({ x: x + side * 24, y: y + 24 }, { colour: DUST, scale: 0.8 });
  }

  fall(building: BuildingPiece, delay: number): void {
    const at = centreOf(building);
    const size = this.#art.buildingScale(building.kind);
    const picture = this.#art.building(building.kind, building.owner);
    this.#effects.particle(picture, { delay, duration: 900, colour: 0xa89c94 }, (sprite, t) => {
      const height = size * (1 - 0.85 * ease.in(t));
      sprite.scale.set(size * (1 + 0.15 * t), height);
      sprite.position.set(at.x + 3 * Math.sin(t * 50), at.y + 24 - 33 * height);
      sprite.alpha = Math.min(1, 4 * (1 - t));
    });
    for (let blast = 0; blast < 3; blast++) {
      this.#effects.explosion(near(at, 40), { delay: delay + blast * 160, scale: 1.2 * size });
    }
    this.#effects.smoke(at, { delay: delay + 400, duration: 1500, scale: 1.7, colour: 0x57514c });
  }

  /** The plane comes from the direction of `base`, and is over the target after `delay`. */
  strike(side: number, base: Point, target: Point, delay: number): void {
    const at = centreOf(target);
    const heading = Math.atan2(target.y - base.y, target.x - base.x);
    const duration = delay + 1100;
    const fly = (colour: number, height: number, opacity: number): void => {
      this.#sky.particle(this.#art.plane(side), { duration, colour }, (sprite, t) => {
        const along = (t * duration - delay) * PLANE_SPEED + CELL;
        sprite.position.set(
          at.x + Math.cos(heading) * along,
          at.y + Math.sin(heading) * along - height,
        );
        sprite.rotation = heading;
        sprite.scale.set((1.3 + height / 150) * Math.sqrt(this.weight));
        sprite.alpha = opacity * Math.min(1, 10 * t, 5 * (1 - t));
      });
    };
    fly(INK, 0, 0.3);
    fly(0xffffff, 70, 1);
    this.#effects.explosion(at, { delay, scale: 3, duration: 1100 });
    this.#effects.ring(at, { delay, scale: 3.5, duration: 380, colour: 0xfff0c8 });
  }
}
