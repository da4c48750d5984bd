import { type Atlas, type Cell, ease, type Point } from "@salient/renderer";
import type { Sound } from "@salient/shell";
import type { BoardParts } from "@salient/shell/board";
import type { Sprite } from "pixi.js";
import type { CreatureArt } from "./art/creatures.ts";
import type { SPARKS } from "./art/props.ts";

type Spark = keyof typeof SPARKS;

/** One cast of a skill. Any art may be paired with any shape, so a show knows only the cells. */
export interface Cast {
  readonly board: BoardParts;
  readonly sparks: Atlas<Spark>;
  readonly from: Cell;
  readonly cells: readonly Cell[];
}

interface SkillShow {
  readonly sound: Sound;
  play(cast: Cast): Promise<unknown>;
}

/** Every part of a show starts within this time, however large the area. */
const SPREAD_MS = 420;

function spark(
  { board, sparks }: Cast,
  name: Spark,
  duration: number,
  delay: number,
  pose: (sprite: Sprite, t: number) => void,
): Promise<unknown> {
  const timing = { duration: board.ms(duration), delay: board.ms(delay) };
  return board.effects.particle(sparks.texture(name), timing, pose);
}

/** Plays something on each cell but the caster's, the nearest first. */
function ripple(cast: Cast, play: (at: Point, delay: number) => unknown[]): Promise<unknown> {
  const gap = ([x, y]: Cell): number => Math.hypot(x - cast.from[0], y - cast.from[1]);
  const furthest = Math.max(...cast.cells.map(gap));
  const cells = cast.cells.filter((cell) => gap(cell) > 0);
  return Promise.all(
    cells.flatMap((cell) =>
      play(cast.board.layout.centre(cell), (SPREAD_MS * gap(cell)) / furthest),
    ),
  );
}

/** From nothing to full height and back, with the foot fixed below `at`. */
function sprout(sprite: Sprite, at: Point, t: number): void {
  const height = ease.pop(Math.min(1, t * 3.5)) * Math.min(1, (1 - t) * 4);
  sprite.scale.set(0.6 + 0.4 * height, height);
  sprite.position.set(at.x, at.y + 26 - (height * sprite.texture.height) / 2);
}

function lightning(cast: Cast): Promise<unknown> {
  const { layout } = cast.board;
  const [first, below] = [layout.centre([0, 0]), layout.centre([0, 1])];
  const turn = Math.atan2(below.y - first.y, below.x - first.x) - Math.PI / 2;
  const delays = Array.from({ length: layout.columns }, () => Math.random() * SPREAD_MS);
  const strike = (cell: Cell): Promise<unknown> => {
    const side = Math.random() < 0.5 ? -1 : 1;
    return spark(cast, "bolt", 560, delays[cell[0]] + cell[1] * 10, (sprite, t) => {
      sprite.position.copyFrom(layout.centre(cell));
      sprite.rotation = turn;
      sprite.scale.set(side * (t < 0.4 ? 1 : -1) * (1.15 - 0.6 * t), 1);
      sprite.alpha = Math.min(1, 3 * (1 - t));
    });
  };
  return Promise.all(cast.cells.map(strike));
}

function brambles(cast: Cast): Promise<unknown> {
  return ripple(cast, (at, delay) => {
    const drift = (Math.random() - 0.5) * 90;
    return [
      spark(cast, "bramble", 720, delay, (sprite, t) => sprout(sprite, at, t)),
      spark(cast, "foliage", 640, delay + 80, (sprite, t) => {
        sprite.position.set(at.x + drift * t, at.y - 70 * ease.out(t) + 30 * t * t);
        sprite.rotation = drift * t * 0.2;
        sprite.alpha = Math.min(1, 3 * (1 - t));
      }),
    ];
  });
}

function maelstrom(cast: Cast): Promise<unknown> {
  const centre = cast.board.layout.centre(cast.from);
  const whirl = spark(cast, "whirl", 1050, 0, (sprite, t) => {
    sprite.position.copyFrom(centre);
    sprite.rotation = 9 * t;
    sprite.scale.set(0.4 + 2.3 * ease.out(t));
    sprite.alpha = Math.min(1, 3 * (1 - t));
  });
  const waves = ripple(cast, (at, delay) => [
    spark(cast, "wave", 640, delay, (sprite, t) => {
      const heading = at.x < centre.x ? -1 : 1;
      sprout(sprite, at, t);
      sprite.scale.x *= heading;
      sprite.x += heading * 24 * (t - 0.5);
    }),
  ]);
  return Promise.all([whirl, waves]);
}

function wildfire(cast: Cast): Promise<unknown> {
  const { effects, ms } = cast.board;
  return ripple(cast, (at, delay) => {
    const phase = Math.random() * 2 * Math.PI;
    const ember = { colour: 0xffc933, duration: ms(600), delay: ms(delay + 100) };
    return [
      spark(cast, "blaze", 720, delay, (sprite, t) => {
        sprout(sprite, at, t);
        sprite.scale.x *= 1 + 0.14 * Math.sin(phase + 22 * t);
        sprite.rotation = 0.1 * Math.sin(phase + 14 * t);
      }),
      effects.particle("disc", ember, (sprite, t) => {
        sprite.position.set(at.x + 18 * Math.sin(phase + 4 * t), at.y - 80 * t);
        sprite.scale.set(0.22 * (1 - t));
      }),
    ];
  });
}

export const SKILL_SHOWS: Readonly<Record<CreatureArt, SkillShow>> = {
  storm: {
    sound: [
      0.8, 0.1, 70, 0, 0.25, 0.7, 4, 2.5, 0, 0, 0, 0, 0.11, 2.5, 0, 0.5, 0.08, 0.6, 0.05, 0.5,
    ],
    play: lightning,
  },
  leaf: {
    sound: [
      0.55, 0.05, 196, 0.02, 0.4, 0.3, 1, 1.4, 1, 0, 65, 0.06, 0.07, 0.5, 0, 0, 0, 0.8, 0, 0.4,
    ],
    play: brambles,
  },
  tide: {
    sound: [0.6, 0.05, 140, 0.2, 0.3, 0.5, 0, 1, 2, -0.4, 0, 0, 0, 3, 9, 0, 0.1, 0.8],
    play: maelstrom,
  },
  flame: {
    sound: [0.7, 0.1, 90, 0.12, 0.35, 0.5, 4, 0.8, 0.6, 0, 0, 0, 0, 5, 0, 0.15, 0, 0.7],
    play: wildfire,
  },
};
