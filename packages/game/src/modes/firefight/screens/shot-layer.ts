import type { Vector } from "@salient/ecs-core";
import { type Atlas, Highlights, SpritePool } from "@salient/renderer";
import type { BoardParts } from "@salient/shell/board";
import { separation } from "../rules/maths.ts";
import type { Shot } from "../rules/world.ts";
import { LINE_LENGTH, type MARKS } from "./art/marks.ts";
import { bearing, tintOf } from "./geometry.ts";

/** A round's true trajectories, the tiles that they crossed, and where pawns fell. */
export class ShotLayer {
  readonly #board: BoardParts;
  readonly #marks: Atlas<keyof typeof MARKS>;
  readonly #crossed: Highlights;
  readonly #lines = new SpritePool();

  constructor(board: BoardParts, marks: Atlas<keyof typeof MARKS>) {
    this.#board = board;
    this.#marks = marks;
    this.#crossed = new Highlights(board.stage, board.layout);
    board.ground.addChild(this.#crossed, this.#lines);
  }

  /** Draws the shots as far as they have come after flying `flown` tiles. */
  draw(shots: readonly Shot[], alpha: number, flown = Number.POSITIVE_INFINITY): void {
    const { layout } = this.#board;
    const crossed = shots.flatMap(({ from, tiles }) =>
      tiles.filter((tile) => separation(from, tile) <= flown),
    );
    const distinct = new Map(crossed.map((cell) => [String(cell), cell]));
    this.#crossed.show([
      { cells: [...distinct.values()], colour: 0xfff0b0, fill: 0.13 * alpha, rim: 0.2 * alpha },
    ]);
    this.#lines.begin();
    for (const { from, to, team } of shots) {
      const { x, y } = layout.centre(from);
      const line = this.#lines.place(this.#marks.texture("line"), x, y, 1, tintOf(team));
      line.scale.x = (Math.min(flown, separation(from, to)) * layout.cellSize) / LINE_LENGTH;
      line.rotation = bearing(layout, from, to);
      line.alpha = alpha;
    }
    this.#lines.end();
  }

  /** Adds to what was drawn last. */
  markFallen(at: Vector, alpha: number): void {
    const { x, y } = this.#board.layout.centre(at);
    this.#lines.place(this.#marks.texture("fallen"), x, y, 1, 0xd8dee8).alpha = alpha;
  }
}
