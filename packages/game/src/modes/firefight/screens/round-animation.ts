import type { Vector } from "@salient/ecs-core";
import { between, ease } from "@salient/renderer";
import { playSound, type Sound } from "@salient/shell";
import type { BoardParts } from "@salient/shell/board";
import { advanced, heading, separation } from "../rules/maths.ts";
import type { FirefightEvent, FirefightWorld } from "../rules/world.ts";
import { type Gun, gunOf } from "./art/soldiers.ts";
import { bearing, tintOf } from "./geometry.ts";
import type { ShotLayer } from "./shot-layer.ts";

type EventOfType<Type> = Extract<FirefightEvent, { type: Type }>;

const REPORTS: Readonly<Record<Gun, Sound>> = {
  handgun: [0.45, 0.1, 520, 0, 0.07, 0.08, 4, 1.5, -8, 0, 0, 0, 0.07, 3],
  longarm: [0.55, 0.1, 300, 0, 0.02, 0.22, 4, 1.6, -5, 0, 0, 0, 0, 2.5, 0, 0.1, 0.08],
  scattergun: [0.7, 0.1, 110, 0, 0.04, 0.3, 4, 1.8, -2, 0, 0, 0, 0, 1.6, 0, 0.3],
};

const AIM_MS = 320;
const FLIGHT_MS_PER_TILE = 55;
const STEP_MS = 190;
const MUZZLE = 0.55;

/** Plays a round as it happened: everyone aims, every shot flies, the hit fall, the rest move. */
export class RoundAnimation {
  /** Where each pawn looks, as an angle on screen. */
  readonly facings = new Map<number, number>();
  readonly #board: BoardParts;
  readonly #shots: ShotLayer;

  constructor(board: BoardParts, shots: ShotLayer) {
    this.#board = board;
    this.#shots = shots;
  }

  async play(world: FirefightWorld, events: readonly FirefightEvent[]): Promise<void> {
    const shots = events.filter((event) => event.type === "shot");
    this.#shots.draw([], 1);
    if (shots.length > 0) {
      const aims = new Map(shots.map((shot) => [shot.pawn, shot]));
      await Promise.all(
        [...aims.values()].map(({ pawn, from, aim }) => this.#turn(pawn, from, aim)),
      );
      await this.#volley(world, shots);
    }
    await Promise.all(
      events.filter((event) => event.type === "fell").map((event) => this.#fall(event)),
    );
    await Promise.all(
      events.filter((event) => event.type === "moved").map((event) => this.#walk(event)),
    );
  }

  #turn(pawn: number, from: Vector, to: Vector): Promise<void> {
    const goal = bearing(this.#board.layout, from, to);
    let swing: number | undefined;
    this.facings.set(pawn, goal);
    return this.#board.pieces.pose(pawn, AIM_MS, ({ figure }, t) => {
      swing ??= Math.atan2(Math.sin(goal - figure.rotation), Math.cos(goal - figure.rotation));
      figure.rotation = goal - swing * (1 - ease.out(t));
    });
  }

  async #volley(world: FirefightWorld, shots: readonly EventOfType<"shot">[]): Promise<void> {
    const { stage, effects, layout, ms } = this.#board;
    const longest = Math.max(...shots.map(({ from, to }) => separation(from, to)));
    for (const { weapon, from, to, end } of shots) {
      const flight = ms(separation(from, to) * FLIGHT_MS_PER_TILE);
      const [muzzle, stop] = [advanced(from, heading(from, to), MUZZLE), to].map((at) =>
        layout.centre(at),
      );
      playSound(REPORTS[gunOf(world.tables.weapons[weapon])]);
      void effects.impact(muzzle, { scale: 1.2, duration: ms(180) });
      void effects.projectile(muzzle, stop, { duration: flight, scale: 1.2, colour: 0xfffbe6 });
      if (end !== "pawn" && end !== "wall") continue;
      const [colour, scale] = end === "pawn" ? [0xff6a5c, 1.8] : [0xffe9a8, 0.8];
      void effects.impact(stop, { colour, scale, delay: flight, duration: ms(280) });
    }
    await stage.animator.tween(ms(longest * FLIGHT_MS_PER_TILE), (t) =>
      this.#shots.draw(shots, 1, t * longest),
    );
    if (shots.some(({ hit }) => hit !== null)) playSound("hit");
    await stage.animator.wait(ms(300));
  }

  async #fall({ pawn, team, at }: EventOfType<"fell">): Promise<void> {
    const { pieces, effects, layout, ms } = this.#board;
    playSound("death");
    void effects.ring(layout.centre(at), { colour: tintOf(team), duration: ms(500) });
    void effects.smoke(layout.centre(at), { duration: ms(700) });
    this.#shots.markFallen(at, 1);
    await pieces.pose(pawn, 480, (piece, t) => {
      piece.scale.set(1 + 0.25 * ease.out(t));
      piece.alpha = 1 - ease.in(t);
    });
    pieces.remove(pawn);
  }

  async #walk({ pawn, path, lost }: EventOfType<"moved">): Promise<void> {
    const { pieces, effects, layout, ms } = this.#board;
    playSound("move");
    for (let step = 1; step < path.length; step++) {
      const [from, to] = [path[step - 1], path[step]];
      const facing = bearing(layout, from, to);
      this.facings.set(pawn, facing);
      await pieces.pose(pawn, STEP_MS, (piece, t) => {
        piece.position.copyFrom(between(layout.centre(from), layout.centre(to), t));
        piece.figure.rotation = facing + 0.14 * Math.sin(2 * Math.PI * t);
      });
    }
    if (lost)
      await effects.floatText(layout.centre(lost), "TAKEN", { scale: 0.8, duration: ms(700) });
  }
}
