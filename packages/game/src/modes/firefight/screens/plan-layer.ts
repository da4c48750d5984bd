import { type Cell, cellOf, entityById, pathTo, tileOf, type Vector } from "@salient/ecs-core";
import { type Atlas, placeText, SpritePool } from "@salient/renderer";
import type { BoardParts } from "@salient/shell/board";
import { Graphics } from "pixi.js";
import type { PawnView } from "../describe.ts";
import { walkOf } from "../rules/movement.ts";
import { fanOfFire, hitChances } from "../rules/odds.ts";
import { cellOfPawn, type FirefightWorld } from "../rules/world.ts";
import type { MARKS } from "./art/marks.ts";
import { bearing, tintOf } from "./geometry.ts";
import { percent } from "./words.ts";

/** An order as it is drawn: one that was given, or one that a click would give. */
export interface Sketch {
  readonly pawn: PawnView;
  readonly action: "move" | "fire";
  readonly point: Vector;
}

const FIRE = 0xffd23e;
const DANGER = 0xff6a5c;

/** The cone is drawn out to each of these standard deviations, so that it is brightest within one. */
const BANDS = [2, 1];

/** The viewer's plans: paths, cones of likely fire, and the chance to hit each pawn in them. */
export class PlanLayer {
  readonly #board: BoardParts;
  readonly #marks: Atlas<keyof typeof MARKS>;
  readonly #cones = new Graphics();
  readonly #above = new SpritePool();

  constructor(board: BoardParts, marks: Atlas<keyof typeof MARKS>) {
    this.#board = board;
    this.#marks = marks;
    board.ground.addChild(this.#cones);
    board.stage.world.addChild(this.#above);
  }

  draw(world: FirefightWorld, plans: readonly Sketch[], preview: Sketch | null): void {
    const kept = plans.filter(({ pawn }) => pawn.id !== preview?.pawn.id);
    const sketches = preview ? [...kept, preview] : kept;
    this.#cones.clear();
    this.#above.begin();
    for (const sketch of sketches) {
      if (sketch.action === "move") this.#drawPath(world, sketch);
      else this.#drawCone(world, sketch, sketch === preview ? 0.3 : 0.17);
    }
    for (const { pawn } of plans) this.#place("ready", [pawn.at[0] - 0.3, pawn.at[1] - 0.3]);
    this.#drawOdds(world, preview?.action === "fire" ? [preview] : sketches);
    this.#above.end();
    this.#board.stage.invalidate();
  }

  #place(mark: keyof typeof MARKS, at: Vector, tint?: number, rotation = 0): void {
    const { x, y } = this.#board.layout.centre(at);
    this.#above.place(this.#marks.texture(mark), x, y, 1, tint).rotation = rotation;
  }

  #drawPath(world: FirefightWorld, { pawn, point }: Sketch): void {
    const walk = walkOf(world, entityById(world, pawn.id));
    const path = pathTo(walk, tileOf(world.grid, point)).map((tile) => cellOf(world.grid, tile));
    for (let step = 1; step < path.length; step++) {
      const [from, to] = [path[step - 1], path[step]];
      const rotation = bearing(this.#board.layout, from, to);
      for (const share of step < path.length - 1 ? [0.5, 1] : [0.5]) {
        const at: Cell = [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
        this.#place("step", at, undefined, rotation);
      }
    }
    this.#place("goal", point, tintOf(pawn.team));
  }

  #drawCone(world: FirefightWorld, { pawn, point }: Sketch, alpha: number): void {
    const { layout } = this.#board;
    const fan = fanOfFire(world, entityById(world, pawn.id), point);
    for (const band of BANDS) {
      const ends = fan.filter(({ deviation }) => Math.abs(deviation) <= band).map(({ to }) => to);
      const outline = [pawn.at, ...ends].map((end) => layout.centre(end));
      this.#cones.poly(outline).fill({ color: FIRE, alpha });
      if (band === BANDS[0])
        this.#cones.stroke({ color: FIRE, alpha: 2 * alpha, width: 1.5, join: "bevel" });
    }
    this.#place("reticle", point, FIRE);
  }

  /** Each pawn's chance of being hit by any of these shots. A friend's is a warning. */
  #drawOdds(world: FirefightWorld, sketches: readonly Sketch[]): void {
    const { layout, stage } = this.#board;
    const unhurt = new Map<number, number>();
    for (const { pawn, point } of sketches.filter(({ action }) => action === "fire")) {
      for (const [hit, chance] of hitChances(world, entityById(world, pawn.id), point)) {
        unhurt.set(hit, (unhurt.get(hit) ?? 1) * (1 - chance));
      }
    }
    for (const [hit, chance] of unhurt) {
      if (chance > 0.995) continue;
      const isFriend = world.components.Owner.player[hit] === sketches[0].pawn.team;
      const { x, y } = layout.centre(cellOfPawn(world, hit));
      const text = `${isFriend ? "!" : ""}${percent(1 - chance)}`;
      const style = { size: layout.cellSize * 0.42, colour: isFriend ? DANGER : 0xffffff };
      placeText(this.#above, stage.kit, text, { x, y: y - layout.cellSize * 0.6 }, style);
    }
  }
}
